package io.sensorline.cli.deploy.image;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sensorline.cli.console.Problem;
import io.sensorline.core.records.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarFile;

/** Images in tars, as {@code docker save} writes them and {@code ctr images import} reads them. */
final class Tars {
    private static final String MANIFEST = "manifest.json";

    private Tars() {}

    static String architecture(Path image) {
        try (TarFile tar = new TarFile(image)) {
            return json(tar, json(tar, MANIFEST).path(0).path("Config").asText())
                    .path("architecture")
                    .asText();
        } catch (IOException e) {
            throw new Problem("cannot read " + image + " as an image from \"docker save\": " + e);
        }
    }

    /** Puts images in one tar, with each layer once. Jib names a layer's file by its digest. */
    static void join(List<Path> images, Path joined) throws IOException {
        ArrayNode manifest = JsonNodeFactory.instance.arrayNode();
        Set<String> layers = new HashSet<>();
        try (TarArchiveOutputStream out =
                new TarArchiveOutputStream(new BufferedOutputStream(Files.newOutputStream(joined), 1 << 16))) {
            for (Path image : images) {
                try (TarFile tar = new TarFile(image)) {
                    ObjectNode entry = (ObjectNode) json(tar, MANIFEST).get(0);
                    String config = "config-" + manifest.size() + ".json";
                    put(out, config, read(tar, entry.path("Config").asText()));
                    manifest.add(entry.put("Config", config));
                    for (JsonNode layer : entry.path("Layers")) {
                        if (layers.add(layer.asText())) {
                            copy(tar, find(tar, layer.asText()), out);
                        }
                    }
                }
            }
            put(out, MANIFEST, Json.write(manifest));
        }
    }

    private static void copy(TarFile tar, TarArchiveEntry entry, TarArchiveOutputStream out) throws IOException {
        out.putArchiveEntry(entry);
        tar.getInputStream(entry).transferTo(out);
        out.closeArchiveEntry();
    }

    static void put(TarArchiveOutputStream out, String name, byte[] bytes) throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(bytes.length);
        entry.setModTime(0);
        out.putArchiveEntry(entry);
        out.write(bytes);
        out.closeArchiveEntry();
    }

    static JsonNode json(TarFile tar, String name) throws IOException {
        return Json.read(read(tar, name), JsonNode.class);
    }

    private static byte[] read(TarFile tar, String name) throws IOException {
        return tar.getInputStream(find(tar, name)).readAllBytes();
    }

    private static TarArchiveEntry find(TarFile tar, String name) throws IOException {
        return tar.getEntries().stream()
                .filter(entry -> entry.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new NoSuchFileException(name));
    }
}
