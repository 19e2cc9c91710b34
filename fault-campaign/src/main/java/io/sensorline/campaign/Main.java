package io.sensorline.campaign;

import static java.util.Objects.requireNonNull;

import io.sensorline.campaign.faults.Deck;
import io.sensorline.campaign.faults.Fault;
import io.sensorline.campaign.report.Report;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line. {@code fault-campaign/run} starts it, in namespaces of its own when it can. */
@Command(
        name = "fault-campaign/run",
        sortOptions = false,
        description =
                "Runs Sensorline under faults, and judges what comes out. Exits with 0 if all is well, and 1 if not.")
public final class Main implements Callable<Integer> {
    private static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the faults, their targets and lengths. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            description = "Start no fault after this long, such as 90s or 10m.")
    private @Nullable Duration duration;

    @Option(
            names = "--faults",
            paramLabel = "N",
            description = "Stop after this many. With neither limit: one whole deck.")
    private @Nullable Integer faults;

    @Option(names = "--only", split = ",", paramLabel = "FAULT", description = "A deck of just these faults.")
    private List<Fault> only = new ArrayList<>();

    @Option(names = "--rate", paramLabel = "N", description = "Lines a second, over all gateways. Default: 12000.")
    private int rate = 12_000;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting for every program.")
    private Map<String, String> settings = new HashMap<>();

    @Option(
            names = "--package",
            paramLabel = "DIR",
            description = "The product. Default: the one built in this checkout.")
    private Path home = Path.of(System.getProperty("campaign.package", "."));

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "A new folder for report, logs and disks. Default: a temporary one.")
    private @Nullable Path dir;

    @Option(
            names = "--class-cache",
            paramLabel = "DIR",
            description = "Restart the programs faster, from class archives that the first run leaves in this folder.")
    private @Nullable Path classCache;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .registerConverter(Duration.class, Main::duration)
                .registerConverter(Fault.class, Main::fault)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        boolean isolated = Boolean.getBoolean("campaign.isolated");
        Schedule schedule = schedule(isolated);
        if (!Files.isDirectory(home.resolve("lib"))) {
            throw misuse("found no package in " + home + ". Build it with: mvn -Dquick package");
        }
        if (dir != null && Files.exists(dir.resolve("logs"))) {
            throw misuse(dir + " holds an earlier run");
        }
        Path folder = (dir == null ? Files.createTempDirectory("fault-campaign-") : dir).toAbsolutePath();
        log("report and logs go to " + folder);
        try (Site site = new Site(new Site.Plan(home.toAbsolutePath(), folder, isolated, seed, settings, classCache))) {
            Runtime.getRuntime().addShutdownHook(new Thread(site::close));
            Report report = new Campaign(site, schedule, rate, Main::log).run();
            Files.writeString(folder.resolve("report.md"), report.markdown());
            System.out.print(report.markdown());
            if (!report.passed()) {
                site.keepDisks();
            } else if (classCache != null) {
                site.services().forEach(Service::stop);
            }
            return report.passed() ? 0 : 1;
        }
    }

    private Schedule schedule(boolean isolated) {
        Map<Boolean, List<Fault>> possible = (only.isEmpty() ? Fault.all() : only)
                .stream().collect(Collectors.partitioningBy(fault -> isolated || !fault.needsRoot()));
        List<Fault> dealt = requireNonNull(possible.get(true));
        if (dealt.isEmpty()) {
            throw misuse("all of these faults need root");
        }
        Deck deck = only.isEmpty() ? Deck.byShare(dealt, seed) : Deck.of(dealt, seed);
        int unlessGiven = duration == null ? deck.size() : Integer.MAX_VALUE;
        return new Schedule(
                seed,
                deck,
                requireNonNull(possible.get(false)),
                faults == null ? unlessGiven : faults,
                duration == null ? NO_LIMIT : duration);
    }

    private static ParameterException misuse(String message) {
        return new ParameterException(new CommandLine(new Main()), message);
    }

    private static Duration duration(String text) {
        if (!text.matches("\\d{1,6}[smh]")) {
            throw new CommandLine.TypeConversionException("expected a time such as 90s, 10m or 2h");
        }
        return Duration.parse("PT" + text);
    }

    private static Fault fault(String name) {
        return Fault.all().stream()
                .filter(fault -> fault.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException("expected one of "
                        + Fault.all().stream().map(Fault::name).toList()));
    }

    /** With the time of day, which the programs' logs have too. */
    private static void log(String text) {
        System.err.printf("%tT.%<tL %s%n", LocalTime.now(ZoneId.systemDefault()), text);
    }
}
