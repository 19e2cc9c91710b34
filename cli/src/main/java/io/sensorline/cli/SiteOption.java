package io.sensorline.cli;

import io.sensorline.cli.deploy.SiteFolder;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option that says which site is meant. */
class SiteOption {
    @Option(names = "--site", paramLabel = "DIR", description = "The site's folder. Default: ./site")
    Path root = Path.of("site");

    SiteFolder folder() {
        return new SiteFolder(root);
    }
}
