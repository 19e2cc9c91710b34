package io.sensorline.cli;

import io.sensorline.cli.console.Shell;
import io.sensorline.cli.deploy.Generator;
import io.sensorline.cli.deploy.Plan;
import io.sensorline.cli.deploy.SiteFolder;
import io.sensorline.cli.deploy.image.Builder;
import io.sensorline.cli.deploy.image.Contents;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a site on Kubernetes. */
@Command(name = "k8s", description = "Set up three Pis and a PC under k3s.", subcommands = K8s.Init.class)
final class K8s {
    @Command(
            name = "init",
            description = "Write a site's settings, secrets and manifests. It is safe to run again, and remembers its "
                    + "options.")
    static final class Init implements Callable<Integer> {
        @Mixin
        PlanOptions options = new PlanOptions();

        @Option(
                names = "--i2c-group",
                paramLabel = "PI=N",
                description = "For a Pi with chips: the number of the group that owns /dev/i2c-1 there.")
        Map<String, Integer> i2cGroups = new HashMap<>();

        @Option(
                names = "--monitoring",
                paramLabel = "KIND",
                description = "prometheus runs one on the PC; operator adds a PodMonitor. Default: none")
        Plan.@Nullable Monitoring monitoring;

        @Override
        public Integer call() throws IOException {
            Plan plan = options.plan(i2cGroups, monitoring);
            Generator generator = options.generator(Home.resolve(""), plan);
            generator.forKubernetes();
            SiteFolder site = options.folder();
            if (!site.namesImages()) {
                // The names that `images` will give, so that pods that were applied too early start once it has run.
                site.nameImages(new Contents(Home.resolve("")).names(Builder.IMPORTED, Home.version()));
            }
            options.describe(plan, generator.zone());
            System.out.println("  sensorline images --site " + Shell.word(site.root())
                    + "    # unless the machines have this build");
            System.out.println("  kubectl apply -k " + Shell.word(site.root()));
            plan.robots().forEach(options::describeInstall);
            options.describeVerify();
            return 0;
        }
    }
}
