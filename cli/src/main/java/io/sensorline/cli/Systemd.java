package io.sensorline.cli;

import io.sensorline.cli.deploy.Generator;
import io.sensorline.cli.deploy.Plan;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs a site under systemd. */
@Command(
        name = "systemd",
        description = "Set up three Pis and a PC under systemd, with no k3s.",
        subcommands = Systemd.Init.class)
final class Systemd {
    @Command(
            name = "init",
            description = "Write a site's settings and secrets, and a folder to install on each machine. It is safe to "
                    + "run again, and remembers its options.")
    static final class Init implements Callable<Integer> {
        @Mixin
        PlanOptions options = new PlanOptions();

        @Override
        public Integer call() throws IOException {
            Plan plan = options.plan(Map.of(), null);
            Generator generator = options.generator(Home.resolve(""), plan);
            generator.forSystemd();
            options.describe(plan, generator.zone());
            plan.machines().forEach(options::describeInstall);
            options.describeVerify();
            return 0;
        }
    }
}
