package io.sensorline.fleet.watch;

import io.sensorline.core.settings.Settings;
import io.sensorline.fleet.cluster.ClusterWatch;
import io.sensorline.fleet.cluster.Pipeline;
import io.sensorline.fleet.cluster.Recent;
import io.sensorline.fleet.questions.Census;
import io.sensorline.fleet.questions.GatewayStatus;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.RuleCheck;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.State;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Loops;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Makes the overview, from memory alone. */
@Singleton
public final class Overviews {
    private static final int OF_A_KIND = 3;
    private static final int LISTED = 50;

    private final Settings settings;
    private final Fleet fleet;
    private final Present present;
    private final Diagnosis diagnosis;
    private final RuleCheck rules;
    private final ClusterWatch cluster;
    private final Recent recent;
    private final Loops loops;

    /** The best share of each of the last 60 minutes. */
    private final NavigableMap<Long, Double> bestShares = new ConcurrentSkipListMap<>();

    Overviews(
            Settings settings,
            Fleet fleet,
            Present present,
            Diagnosis diagnosis,
            RuleCheck rules,
            ClusterWatch cluster,
            Recent recent,
            Loops loops) {
        this.settings = settings;
        this.fleet = fleet;
        this.present = present;
        this.diagnosis = diagnosis;
        this.rules = rules;
        this.cluster = cluster;
        this.recent = recent;
        this.loops = loops;
    }

    /** Notes the share, to tell later whether it has dropped. */
    public void note(Census census) {
        long now = Machine.monotonicMillis();
        Double share = census.share();
        if (share != null && cluster.pipeline().isCurrent(now)) {
            bestShares.merge(now / 60_000, share, Math::max);
        }
        bestShares.headMap(now / 60_000 - 60).clear();
    }

    public Overview now() {
        Pipeline pipeline = cluster.look();
        Census census = present.census();
        Map<Problem.Kind, Integer> counts = new EnumMap<>(Problem.Kind.class);
        List<Problem> shown = new ArrayList<>();
        for (Problem problem : problems(pipeline, census)) {
            if (counts.merge(problem.kind(), 1, Integer::sum) <= OF_A_KIND) {
                shown.add(problem);
            }
        }
        shown.sort(Comparator.comparing(Problem::kind));
        List<Recent.Alarm> alarms = recent.alarms();
        List<GatewayStatus> gateways = present.gateways();
        return new Overview(
                Instant.now(),
                settings.zone().getId(),
                shown,
                counts,
                alarms.stream().limit(LISTED).toList(),
                alarms.size(),
                census,
                gateways.stream().limit(LISTED).toList(),
                gateways.size(),
                pipeline.replicas(),
                pipeline.linesPerSecond(),
                pipeline.stages());
    }

    private List<Problem> problems(Pipeline pipeline, Census census) {
        List<Problem> problems = diagnosis.of(pipeline);
        Double share = census.share();
        double best = bestShares.values().stream().reduce(0.0, Math::max);
        // One sensor of three is a silent sensor, and says so itself.
        if (share != null && Census.isDrop(best, share) && census.expected() - census.count(State.REPORTING) > 1) {
            String text = "The share of sensors that report has dropped from %d%% to %d%% within the hour"
                    .formatted(Math.round(100 * best), Math.round(100 * share));
            problems.add(new Problem(Problem.Kind.SHARE_DROPPED, "", text));
        }
        for (RuleCheck.Finding finding : rules.findings()) {
            if (finding.problem() != null) {
                problems.add(new Problem(
                        Problem.Kind.RULE_UNMATCHED,
                        finding.rule(),
                        "Rule " + finding.rule() + ": " + finding.problem()));
            }
        }
        // Without a quorum every loop is held up, for that one reason.
        if (pipeline.replicas() != null && pipeline.replicas().quorum()) {
            loops.problems()
                    .forEach(text ->
                            problems.add(new Problem(Problem.Kind.LOOP_HELD_UP, "", "metadata-stream's loop " + text)));
        }
        synchronized (fleet) {
            if (fleet.roster().leftOut() > 0) {
                String text = "metadata-stream had no memory for "
                        + Diagnosis.count(fleet.roster().leftOut(), "sensor")
                        + ", and has left them out of the fleet. Their readings are not affected";
                problems.add(new Problem(Problem.Kind.TOO_MANY_SENSORS, "", text));
            }
        }
        return problems;
    }
}
