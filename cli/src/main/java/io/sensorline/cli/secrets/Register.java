package io.sensorline.cli.secrets;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Keys;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the generator remembers, in {@code site.json}.
 *
 * @param subjects of each holder's certificate. One is kept through a change of address, so that revoking it ends every
 *     certificate that the holder has had
 */
record Register(int version, Site site, TreeMap<String, String> subjects, TreeSet<String> revoked) {
    private static final int VERSION = 1;

    static Register empty() {
        return new Register(VERSION, new Site(Map.of(), Map.of()), new TreeMap<>(), new TreeSet<>());
    }

    static Register read(Path file) throws IOException {
        try {
            Register register = Json.MAPPER
                    .readerFor(Register.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(Keys.read(file));
            NewerFormat.check(file.toString(), register.version(), VERSION);
            return register;
        } catch (JsonProcessingException e) {
            throw new Problem(file + " is damaged. Restore it, or make new secrets in another folder");
        }
    }

    Register of(Site newSite) {
        return new Register(VERSION, newSite, subjects, revoked);
    }
}
