package io.sensorline.campaign.watch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;

/** Asks the programs over HTTP. */
public final class Endpoints {
    private final Site site;
    private final HttpClient client;
    private final String authorization;

    public Endpoints(Site site, HttpClient client) {
        this.site = site;
        this.client = client;
        this.authorization = site.keys().authorization("read");
    }

    public boolean isReady(Service service) {
        return get(service, "/q/health/ready").isPresent();
    }

    /** Whether the gateway has handed all its input to Kafka. */
    public boolean isDrained(Service gateway) {
        return get(gateway, "/api/backlog")
                .filter(backlog -> backlog.required("spooledLines").asLong() == 0
                        && backlog.required("unreadBytes").asLong() == 0)
                .isPresent();
    }

    /** The fleet API's gateways, or none if it does not answer. */
    public JsonNode fleet() {
        return get(site.services(Role.METADATA).getFirst(), "/api/gateways").orElse(MissingNode.getInstance());
    }

    public long linesInFleet() {
        return fleet().valueStream()
                .mapToLong(gateway -> gateway.path("parsed").asLong()
                        + gateway.path("rejected").asLong())
                .sum();
    }

    private Optional<JsonNode> get(Service service, String path) {
        HttpRequest request = HttpRequest.newBuilder(service.url(path))
                .header("Authorization", authorization)
                .timeout(Duration.ofSeconds(2))
                .build();
        try {
            HttpResponse<byte[]> response = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
            return response.statusCode() == 200 ? Optional.of(Json.read(response.body())) : Optional.empty();
        } catch (IOException unanswered) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        }
    }
}
