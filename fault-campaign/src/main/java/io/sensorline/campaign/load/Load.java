package io.sensorline.campaign.load;

import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Repeater;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import java.net.http.HttpClient;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Feeds every source, each on a thread of its own. */
public final class Load implements AutoCloseable {
    private final Map<Source, Feeder> feeders = new LinkedHashMap<>();
    private final List<Repeater> threads = new ArrayList<>();

    /** Starts at once. The bulk sources share the rate equally. */
    public Load(Site site, HttpClient client, int linesASecond) {
        int share = linesASecond / (2 * site.nodes().size());
        String authorization = site.keys().authorization("write");
        for (Machine node : site.nodes()) {
            for (Source source : Source.of(List.of(node.name()))) {
                Feeder feeder = new Feeder(source, inlet(source, node, client, authorization), share);
                feeders.put(source, feeder);
                threads.add(new Repeater(source.name(), feeder::step));
            }
        }
    }

    public Map<Source, Progress> progress() {
        threads.forEach(Repeater::check);
        Map<Source, Progress> progress = new LinkedHashMap<>();
        feeders.forEach((source, feeder) -> progress.put(source, feeder.progress()));
        return progress;
    }

    /** Returns when all that was offered has been accepted. */
    public void finish() {
        feeders.values().forEach(Feeder::finish);
        Wait.until(
                "the last lines to be accepted",
                () -> progress().values().stream().allMatch(source -> source.accepted() == source.offered()));
        close();
    }

    @Override
    public void close() {
        threads.forEach(Repeater::close);
    }

    private static Inlet inlet(Source source, Machine node, HttpClient client, String authorization) {
        Service gateway = node.service(Role.GATEWAY);
        return switch (source.way()) {
            case HTTP -> new HttpInlet(client, authorization, gateway.url("/readings"), source);
            case TRICKLE -> new HttpInlet(client, authorization, gateway.url("/readings/priority"), source);
            case FILE -> new FileInlet(node.disk());
        };
    }
}
