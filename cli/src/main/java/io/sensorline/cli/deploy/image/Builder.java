package io.sensorline.cli.deploy.image;

import com.google.cloud.tools.jib.api.CacheDirectoryCreationException;
import com.google.cloud.tools.jib.api.Containerizer;
import com.google.cloud.tools.jib.api.JibContainer;
import com.google.cloud.tools.jib.api.RegistryException;
import com.google.cloud.tools.jib.api.TarImage;
import com.google.cloud.tools.jib.api.buildplan.AbsoluteUnixPath;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.deploy.Folders;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;

/** Builds the programs' images, into tars or into a registry. Both ways return each program's image by its full name. */
public final class Builder {
    /** No runtime looks for such a name in a public registry, where a stranger could hold it. */
    public static final String IMPORTED = "localhost/sensorline";

    private final Contents contents;
    private final String version;
    private final boolean insecure;
    private final Consumer<String> progress;

    /** With {@code insecure}, a registry may speak plain HTTP or have a certificate that nobody vouches for. */
    public Builder(Contents contents, String version, boolean insecure, Consumer<String> progress) {
        this.contents = contents;
        this.version = version;
        this.insecure = insecure;
        this.progress = progress;
    }

    /** Writes {@code pi-ARCH.tar} and {@code pc-ARCH.tar} into the folder. */
    public Map<String, String> save(List<Base> bases, Path folder) throws IOException, InterruptedException {
        Map<String, String> names = contents.names(IMPORTED, version);
        Path work = Files.createTempDirectory(Files.createDirectories(folder), ".work");
        try {
            for (Base base : bases) {
                for (String architecture : base.architectures()) {
                    for (Map.Entry<String, String> image : names.entrySet()) {
                        TarImage tar =
                                TarImage.at(work.resolve(image.getKey())).named(Base.reference(image.getValue()));
                        build(base.only(architecture), image.getKey(), Containerizer.to(tar), work);
                    }
                    join(work, Contents.ON_PIS, folder.resolve("pi-" + architecture + ".tar"));
                    join(work, Contents.ON_PC, folder.resolve("pc-" + architecture + ".tar"));
                }
            }
        } finally {
            Folders.delete(work);
        }
        return names;
    }

    /** Pushes {@code REPOSITORY/PROGRAM}, with all of the base's architectures under one tag. */
    public Map<String, String> push(Base base, String repository) throws IOException, InterruptedException {
        Map<String, String> names = contents.names(repository, version);
        Path work = Files.createTempDirectory("sensorline-images");
        try {
            for (Map.Entry<String, String> image : names.entrySet()) {
                JibContainer pushed =
                        build(base, image.getKey(), Containerizer.to(Base.inRegistry(image.getValue())), work);
                image.setValue(image.getValue() + "@" + pushed.getDigest());
            }
        } finally {
            Folders.delete(work);
        }
        return names;
    }

    private JibContainer build(Base base, String program, Containerizer target, Path work)
            throws IOException, InterruptedException {
        progress.accept("Building " + program + " for " + String.join(" and ", base.architectures()));
        try {
            return base.start()
                    .setFileEntriesLayers(contents.layers(program))
                    .setEntrypoint(Contents.ROOT.resolve(Home.RUN).toString(), program)
                    .setWorkingDirectory(AbsoluteUnixPath.get("/etc/sensorline"))
                    .setUser("1000:1000")
                    .addLabel("org.opencontainers.image.version", version)
                    .containerize(target.setAllowInsecureRegistries(insecure)
                            .setApplicationLayersCache(work.resolve("layers")));
        } catch (RegistryException | ExecutionException | CacheDirectoryCreationException e) {
            Throwable cause = Objects.requireNonNullElse(e instanceof ExecutionException ? e.getCause() : e, e);
            throw new Problem("cannot build " + program + " on " + base.name() + ": " + cause.getMessage());
        }
    }

    /** The tar appears whole or not at all. */
    private void join(Path work, List<String> programs, Path tar) throws IOException {
        Path joined = work.resolve("joined");
        Tars.join(programs.stream().map(work::resolve).toList(), joined);
        Files.move(joined, tar, StandardCopyOption.ATOMIC_MOVE);
        progress.accept("Wrote " + tar + " (" + (Files.size(tar) >> 20) + " MB): " + String.join(", ", programs));
    }
}
