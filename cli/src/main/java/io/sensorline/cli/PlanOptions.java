package io.sensorline.cli;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Shell;
import io.sensorline.cli.deploy.Generator;
import io.sensorline.cli.deploy.Machine;
import io.sensorline.cli.deploy.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe a site's machines. One that is not given keeps its last value. */
final class PlanOptions extends SiteOption {
    /** Given in place of a list, it empties the list. */
    private static final String NONE = "none";

    @Option(
            names = "--pi",
            paramLabel = Machine.SYNTAX,
            description = "A Pi; at least three. FOLDER holds its data, and must exist. Default: "
                    + Machine.DEFAULT_FOLDER + ", which is made")
    @Nullable
    List<String> pis;

    @Option(names = "--pc", paramLabel = Machine.SYNTAX, description = "The PC. The archive goes in FOLDER/metricas.")
    @Nullable
    String pc;

    @Option(
            names = "--robot",
            paramLabel = "NAME[=ADDRESS][:FOLDER]",
            description = "A gateway that comes and goes, under systemd; or none.")
    @Nullable
    List<String> robots;

    @Option(
            names = "--broker",
            paramLabel = "MACHINE",
            description =
                    "Three times: a new " + Machine.SYNTAX + ", or a NAME from above. Default: the first three Pis")
    @Nullable
    List<String> brokers;

    @Option(names = "--controller", paramLabel = "MACHINE", description = "Likewise. Default: in the brokers")
    @Nullable
    List<String> controllers;

    @Option(names = "--kafka", paramLabel = "HOST:PORT", split = ",", description = "Use a Kafka that runs already.")
    @Nullable
    List<String> kafka;

    @Option(names = "--zone", paramLabel = "ZONE", description = "Such as Europe/Madrid. Default: this machine's")
    @Nullable
    String zone;

    @Option(names = "--force", description = "Take a plan that leaves data behind, or that you have moved data for.")
    boolean force;

    Plan plan(Map<String, Integer> i2cGroups, Plan.@Nullable Monitoring monitoring) throws IOException {
        Optional<Plan> before = folder().plan();
        Map<String, Integer> groups = new HashMap<>(before.map(Plan::i2cGroups).orElse(Map.of()));
        List<Machine> allPis = list(pis, Machine::parse, before.map(Plan::pis));
        groups.keySet().retainAll(allPis.stream().map(Machine::name).toList());
        groups.putAll(i2cGroups);
        Plan plan = new Plan(
                Plan.VERSION,
                before.map(Plan::clusterId).orElse(Uuid.randomUuid().toString()),
                allPis,
                Optional.ofNullable(pc)
                        .map(Machine::parse)
                        .or(() -> before.map(Plan::pc))
                        .orElseThrow(
                                () -> new Problem("a new site needs its machines, such as\n  --pi rpi1=192.168.1.11"
                                        + " --pi rpi2=192.168.1.12 --pi rpi3=192.168.1.13 --pc pc=192.168.1.10")),
                list(brokers, Machine::parse, before.map(Plan::brokers)),
                list(controllers, Machine::parse, before.map(Plan::controllers)),
                list(kafka, String::strip, before.map(Plan::kafka)),
                list(robots, Machine::parse, before.map(Plan::robots)),
                groups,
                requireNonNullElse(monitoring, before.map(Plan::monitoring).orElse(Plan.Monitoring.NONE)));
        plan.check();
        List<String> stranded = before.map(plan::stranded).orElse(List.of());
        if (!stranded.isEmpty() && !force) {
            throw new Problem(
                    "this plan no longer has:\n" + String.join("\n", stranded).indent(2)
                            + "Name every machine of a list, in the same order as before. If you mean it, add --force");
        }
        return plan;
    }

    Generator generator(Path home, Plan plan) throws IOException {
        try {
            return new Generator(home, folder(), plan, zone == null ? null : ZoneId.of(zone));
        } catch (DateTimeException e) {
            throw new Problem("--zone: expected a zone such as Europe/Madrid, found \"" + zone + "\"");
        }
    }

    /** Says what runs where, and which files are the user's. */
    void describe(Plan plan, ZoneId siteZone) {
        System.out.println("The site in " + root + " is ready. Its zone is " + siteZone + ".\n");
        for (Machine machine : plan.machines()) {
            System.out.printf(
                    "  %-10s %-15s %s%n  %26s in %s%n",
                    machine.name(),
                    requireNonNullElse(machine.address(), ""),
                    plan.placements().stream()
                            .filter(placed -> placed.machine().equals(machine))
                            .map(placed -> placed.part().label())
                            .collect(Collectors.joining(", ")),
                    "",
                    machine.data() + (machine.folder() == null ? "" : ", which must exist"));
        }
        System.out.println("\nRules go in " + folder().settings() + ", and each Pi's chips in a file such as "
                + folder().sensors(plan.pis().getFirst()) + ".\nBack up " + root + ": it holds the secrets. Next:\n");
    }

    void describeInstall(Machine machine) {
        System.out.printf(
                "  rsync -aL --delete %s/ %s:sensorline-install/ && ssh -t %2$s sudo sensorline-install/install%n",
                Shell.word(folder().machine(machine)), requireNonNullElse(machine.address(), machine.name()));
    }

    void describeVerify() {
        System.out.println(
                "  sensorline verify --client " + Shell.word(folder().secrets().resolve("client.json")));
    }

    private static <T> List<T> list(
            @Nullable List<String> given, Function<String, T> parse, Optional<List<T>> remembered) {
        if (given == null) {
            return remembered.orElse(List.of());
        }
        return given.equals(List.of(NONE))
                ? List.of()
                : given.stream().map(parse).toList();
    }
}
