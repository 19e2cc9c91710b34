package io.sensorline.campaign;

import io.sensorline.campaign.faults.Fault;
import io.sensorline.campaign.faults.Stage;
import io.sensorline.campaign.judge.Judge;
import io.sensorline.campaign.judge.Verdict;
import io.sensorline.campaign.load.Load;
import io.sensorline.campaign.load.Source;
import io.sensorline.campaign.report.Outcome;
import io.sensorline.campaign.report.Report;
import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Stuck;
import io.sensorline.campaign.rig.Wait;
import io.sensorline.campaign.watch.Archive;
import io.sensorline.campaign.watch.Brokers;
import io.sensorline.campaign.watch.Drain;
import io.sensorline.campaign.watch.Endpoints;
import io.sensorline.campaign.watch.Flow;
import io.sensorline.campaign.watch.Outputs;
import io.sensorline.campaign.watch.Pulse;
import java.net.http.HttpClient;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** One run: start the site, load it, deal it one fault after another, drain it, and judge. */
final class Campaign {
    private final Site site;
    private final Schedule schedule;
    private final int linesASecond;
    private final Consumer<String> log;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();

    Campaign(Site site, Schedule schedule, int linesASecond, Consumer<String> log) {
        this.site = site;
        this.schedule = schedule;
        this.linesASecond = linesASecond;
        this.log = log;
    }

    Report run() {
        long start = System.nanoTime();
        HttpClient client = site.keys().httpClient();
        Endpoints endpoints = new Endpoints(site, client);
        log.accept("starting " + site.services().size() + " programs");
        site.machines().forEach(Machine::startAll);
        site.services().forEach(service -> Wait.until(service + " to start", () -> endpoints.isReady(service)));

        Judge judge =
                new Judge(Source.of(site.nodes().stream().map(Machine::name).toList()));
        Pulse pulse = new Pulse(System::nanoTime);
        Archive archive = new Archive(site.pc().disk());
        try (Brokers brokers = new Brokers(site);
                Outputs outputs = new Outputs(site.keys(), judge, pulse, this::problem);
                Load load = new Load(site, client, linesASecond)) {
            Flow flow = new Flow(site, load, judge, pulse, brokers, endpoints, archive);
            unlessStuck(() -> dealFaults(flow));
            site.restore();
            log.accept("draining");
            unlessStuck(new Drain(flow, outputs)::await);
            archive.read(judge::archived);
            if (archive.endsInMidLine()) {
                problem("the archive ends in the middle of a line");
            }
            judge.fleet(endpoints.fleet());
            Verdict verdict = judge.verdict(load.progress());
            return new Report(
                    schedule.seed(), Wait.since(start), outcomes, schedule.leftOut(), verdict, List.copyOf(problems));
        }
    }

    private void dealFaults(Flow flow) {
        flow.awaitWhole();
        long start = System.nanoTime();
        while (outcomes.size() < schedule.faults() && Wait.since(start).compareTo(schedule.duration()) < 0) {
            Fault fault = schedule.deck().next();
            log.accept("fault " + (outcomes.size() + 1) + ": " + fault.name());
            Outcome outcome = suffer(fault, flow);
            outcomes.add(outcome);
            log.accept("  whole again: pause %s, %d elections, %d rebalances, %d exits"
                    .formatted(
                            Report.seconds(outcome.pause()),
                            outcome.elections(),
                            outcome.rebalances(),
                            outcome.exits()));
        }
    }

    private Outcome suffer(Fault fault, Flow flow) {
        long epoch = flow.brokers().controllerEpoch();
        long rebalances = flow.brokers().rebalances();
        long exits = exits();
        Stage stage = new Stage(flow, schedule.deck().dice(), log);
        flow.pulse().reset();
        fault.act().accept(stage);
        flow.awaitWhole();
        return new Outcome(
                fault,
                flow.pulse().longestPause(stage.witnesses()),
                flow.brokers().controllerEpoch() - epoch,
                flow.brokers().rebalances() - rebalances,
                exits() - exits);
    }

    private long exits() {
        return site.services().stream().mapToLong(Service::exits).sum();
    }

    /** A pipeline that is stuck fails the run, and what it did deliver is still judged. */
    private void unlessStuck(Runnable phase) {
        try {
            phase.run();
        } catch (Stuck e) {
            problem("after " + outcomes.size() + " whole recoveries, " + e.getMessage());
        }
    }

    private void problem(String what) {
        log.accept("PROBLEM: " + what);
        problems.add(what);
    }
}
