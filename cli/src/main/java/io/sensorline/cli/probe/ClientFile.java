package io.sensorline.cli.probe;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.sensorline.cli.console.Problem;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * All that the command needs to reach an installation, in one file that can be copied to another machine.
 *
 * @param services the addresses of each kind of program, by its role's label
 * @param ca the authority's certificate, as PEM
 * @param kafka the settings of a Kafka client
 */
public record ClientFile(
        int version, Map<String, List<URI>> services, Map<Token, String> tokens, String ca, Map<String, String> kafka) {
    public static final int VERSION = 1;

    public static ClientFile read(Path file) throws IOException {
        String text = Keys.read(file);
        try {
            // A parser's message would quote the file, secrets and all.
            ClientFile client = Json.MAPPER
                    .readerFor(ClientFile.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(text);
            NewerFormat.check(file.toString(), client.version(), VERSION);
            return client;
        } catch (JsonProcessingException e) {
            throw new Problem(file + " is not a client file. \"sensorline secrets\" writes one, named client.json");
        }
    }

    @Override
    public String toString() {
        return "the client file of " + services;
    }
}
