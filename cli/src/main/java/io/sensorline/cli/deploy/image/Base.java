package io.sensorline.cli.deploy.image;

import com.google.cloud.tools.jib.api.ImageReference;
import com.google.cloud.tools.jib.api.InvalidImageReferenceException;
import com.google.cloud.tools.jib.api.Jib;
import com.google.cloud.tools.jib.api.JibContainerBuilder;
import com.google.cloud.tools.jib.api.RegistryImage;
import com.google.cloud.tools.jib.api.TarImage;
import com.google.cloud.tools.jib.api.buildplan.Platform;
import com.google.cloud.tools.jib.frontend.CredentialRetrieverFactory;
import io.sensorline.cli.console.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The image that ours are built on, in a registry or in a tar, and the architectures to build for. */
public record Base(String name, List<String> architectures) {
    public static final String DEFAULT = "eclipse-temurin:25-jre";

    private static final List<String> SUPPORTED = List.of("arm64", "amd64");

    /** A tar holds one architecture, and so says by itself which is meant. */
    public static List<Base> of(List<String> names, List<String> architectures) throws IOException {
        List<Base> bases = new ArrayList<>();
        List<String> wanted = architectures.isEmpty()
                ? SUPPORTED
                : architectures.stream().distinct().toList();
        for (String name : names) {
            bases.add(new Base(name, isTar(name) ? List.of(Tars.architecture(Path.of(name))) : wanted));
        }
        List<String> found =
                bases.stream().flatMap(base -> base.architectures().stream()).toList();
        if (!SUPPORTED.containsAll(found)) {
            throw new Problem("expected the architectures arm64 or amd64, found " + found);
        }
        if (Set.copyOf(found).size() < found.size()) {
            throw new Problem("--base: expected one image's name, or one tar for each architecture");
        }
        if (!architectures.isEmpty() && !Set.copyOf(found).equals(Set.copyOf(wanted))) {
            throw new Problem("--arch asks for " + wanted + ", and --base is for " + found);
        }
        return bases;
    }

    Base only(String architecture) {
        return new Base(name, List.of(architecture));
    }

    JibContainerBuilder start() {
        return (isTar(name) ? Jib.from(TarImage.at(Path.of(name))) : Jib.from(inRegistry(name)))
                .setPlatforms(architectures.stream()
                        .map(architecture -> new Platform(architecture, "linux"))
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
    }

    /** With the credentials of {@code docker login} or {@code podman login}, if there are any. */
    static RegistryImage inRegistry(String name) {
        ImageReference reference = reference(name);
        return RegistryImage.named(reference)
                .addCredentialRetriever(
                        CredentialRetrieverFactory.forImage(reference, _ -> {}).dockerConfig());
    }

    static ImageReference reference(String name) {
        try {
            return ImageReference.parse(name);
        } catch (InvalidImageReferenceException e) {
            throw new Problem("\"" + name + "\" is not an image's name");
        }
    }

    private static boolean isTar(String name) {
        return name.endsWith(".tar");
    }
}
