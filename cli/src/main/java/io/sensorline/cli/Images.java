package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Shell;
import io.sensorline.cli.deploy.SiteFolder;
import io.sensorline.cli.deploy.image.Base;
import io.sensorline.cli.deploy.image.Builder;
import io.sensorline.cli.deploy.image.Contents;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Builds the container images. */
@Command(
        name = "images",
        description = "Build the container images, as tars or into your registry, and point the site at them. It "
                + "needs no Docker.")
final class Images implements Callable<Integer> {
    @Mixin
    SiteOption site = new SiteOption();

    @Option(
            names = "--base",
            paramLabel = "IMAGE",
            description = "An image with Java 25 or later, glibc and a shell: its name, or a FILE.tar for each "
                    + "architecture. Default: " + Base.DEFAULT)
    List<String> bases = List.of(Base.DEFAULT);

    @Option(
            names = "--arch",
            paramLabel = "ARCH",
            split = ",",
            description = "Default: arm64,amd64, or that of each tar")
    List<String> architectures = List.of();

    @Option(names = "--push", paramLabel = "REPOSITORY", description = "Push to REPOSITORY/PROGRAM, and write no tars.")
    @Nullable
    String repository;

    @Option(names = "--insecure-registry", description = "Allow plain HTTP, and any certificate.")
    boolean insecure;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Base> from = Base.of(bases, architectures);
        SiteFolder folder = site.folder();
        folder.claim();
        Builder builder = new Builder(new Contents(Home.resolve("")), Home.version(), insecure, System.err::println);
        if (repository == null) {
            folder.nameImages(builder.save(from, folder.images()));
            System.out.println("On each machine, import its tar with: sudo k3s ctr images import FILE");
        } else if (from.size() == 1) {
            folder.nameImages(builder.push(from.getFirst(), repository.replaceFirst("/+$", "")));
        } else {
            throw new Problem("--push takes one --base. For both architectures, it must be in a registry");
        }
        System.out.println("Then run: kubectl apply -k " + Shell.word(folder.root()));
        return 0;
    }
}
