package io.sensorline.campaign.load;

import io.sensorline.campaign.rig.Wait;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Posts lines to a gateway. They are accepted when it answers 202. */
final class HttpInlet implements Inlet {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final HttpClient client;
    private final String authorization;
    private final URI url;
    private final Source source;

    HttpInlet(HttpClient client, String authorization, URI url, Source source) {
        this.client = client;
        this.authorization = authorization;
        this.url = url;
        this.source = source;
    }

    @Override
    public boolean offer(int first, byte[] lines) {
        HttpRequest request = HttpRequest.newBuilder(url)
                .timeout(TIMEOUT)
                .header("Authorization", authorization)
                .header("Idempotency-Key", source.name() + "-" + first)
                .POST(HttpRequest.BodyPublishers.ofByteArray(lines))
                .build();
        try {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 202 && response.statusCode() < 500) {
                throw new IllegalStateException(url + " answered " + response.statusCode() + ": " + response.body());
            }
            return response.statusCode() == 202;
        } catch (IOException unanswered) {
            return false;
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        }
    }
}
