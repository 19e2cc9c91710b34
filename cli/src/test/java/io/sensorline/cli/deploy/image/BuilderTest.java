package io.sensorline.cli.deploy.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuilderTest {
    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void layOutPackage() throws IOException {
        home = folder.resolve("package");
        write(Home.RUN, "script");
        for (String program : Contents.PROGRAMS) {
            write("lib/" + program + "/app/own.jar", program);
            write("lib/" + program + "/lib/main/library-1.jar", "library");
        }
    }

    @Test
    void aPiGetsOneTarForItsArchitectureWithEachSharedLayerOnce() throws Exception {
        Path out = folder.resolve("images");
        Map<String, String> names = new Builder(new Contents(home), "1.0", false, _ -> {})
                .save(Base.of(List.of(base("arm64"), base("amd64")), List.of()), out);

        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder("pi-arm64.tar", "pc-arm64.tar", "pi-amd64.tar", "pc-amd64.tar");
        assertThat(Tars.architecture(out.resolve("pi-arm64.tar"))).isEqualTo("arm64");
        assertThat(Tars.architecture(out.resolve("pc-amd64.tar"))).isEqualTo("amd64");
        try (TarFile tar = new TarFile(out.resolve("pi-arm64.tar"))) {
            JsonNode manifest = Tars.json(tar, "manifest.json");
            assertThat(manifest.findValues("RepoTags"))
                    .map(tags -> tags.get(0).asText())
                    .isEqualTo(Contents.ON_PIS.stream().map(names::get).toList());
            // The services' library, the broker's, and each program's own.
            assertThat(tar.getEntries())
                    .filteredOn(entry -> entry.getName().endsWith(".tar.gz"))
                    .hasSize(2 + Contents.ON_PIS.size());
        }
    }

    @Test
    void onlyAProgramThatChangedGetsANewTag() throws IOException {
        Map<String, String> before = new Contents(home).names("r", "1.0");
        write("lib/broker/app/own.jar", "changed");

        Map<String, String> after = new Contents(home).names("r", "1.0");

        assertThat(after.remove("broker")).isNotEqualTo(before.remove("broker"));
        assertThat(after).isEqualTo(before);
    }

    @Test
    void refusesABaseThatIsNotWhatWasAskedFor() throws IOException {
        List<String> intel = List.of(base("amd64"));
        List<String> old = List.of(base("arm"));
        write("text.tar", "no image");

        assertThatThrownBy(() -> Base.of(intel, List.of("arm64"))).hasMessageContaining("--base is for [amd64]");
        assertThatThrownBy(() -> Base.of(old, List.of())).hasMessageContaining("arm64 or amd64");
        assertThatThrownBy(() -> Base.of(List.of(home + "/text.tar"), List.of()))
                .hasMessageContaining("cannot read");
    }

    @Test
    @Tag("long") // Jib tries again for a minute.
    void refusesARegistryWithoutTlsUnlessAllowed() throws Exception {
        try (ServerSocket registry = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            new Thread(() -> answerInPlainText(registry)).start();
            Base base = new Base("127.0.0.1:" + registry.getLocalPort() + "/jre:25", List.of("arm64"));
            Builder builder = new Builder(new Contents(home), "1.0", false, _ -> {});

            assertThatThrownBy(() -> builder.save(List.of(base), folder.resolve("images")))
                    .hasMessageContainingAll("cannot build broker on " + base.name(), "only secure connections");
        }
    }

    private static void answerInPlainText(ServerSocket registry) {
        while (!registry.isClosed()) {
            try (Socket client = registry.accept()) {
                client.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(UTF_8));
                client.getInputStream().readAllBytes();
            } catch (IOException e) {
                // The client hangs up as soon as it sees that this is not TLS.
            }
        }
    }

    private String base(String architecture) throws IOException {
        Path file = folder.resolve(architecture + ".tar");
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(Files.newOutputStream(file))) {
            Tars.put(tar, "manifest.json", "[{\"Config\":\"c.json\",\"Layers\":[]}]".getBytes(UTF_8));
            Tars.put(tar, "c.json", """
                    {"architecture":"%s","os":"linux","rootfs":{"type":"layers","diff_ids":[]}}""".formatted(architecture).getBytes(UTF_8));
        }
        return file.toString();
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(home.resolve(file).getParent());
        Files.writeString(home.resolve(file), text);
    }
}
