package io.sensorline.cli.deploy;

import com.fasterxml.jackson.core.JacksonException;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.deploy.image.Builder;
import io.sensorline.cli.install.JsonFile;
import io.sensorline.core.records.NewerFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The folder of one site: the user's settings, the plan, the secrets, and what is generated from them. */
public record SiteFolder(Path root) {
    static final String SETTINGS = "sensorline.yaml";
    static final String SECRETS = "secrets";
    static final String GENERATED = "generated";
    static final String KUSTOMIZATION = "kustomization.yaml";

    private static final String PLAN = "plan.json";
    private static final String IMAGES = "images";
    private static final String IGNORE = ".gitignore";

    /** Makes the folder private, and hidden from git, before anything is written to it. */
    public void claim() throws IOException {
        Files.createDirectories(root);
        Set<String> ours = Set.of(SETTINGS, "sensors", SECRETS, IMAGES, IGNORE);
        if (!Files.exists(root.resolve(PLAN)) && !ours.containsAll(Folders.names(root))) {
            throw new Problem(root + " holds other things than a site. Choose a new folder with --site");
        }
        Folders.makePrivate(root);
        Folders.writeIfAbsent(root.resolve(IGNORE), "*\n");
    }

    public Optional<Plan> plan() throws IOException {
        Path file = root.resolve(PLAN);
        try {
            Optional<Plan> plan = JsonFile.read(file, Plan.class);
            plan.ifPresent(found -> NewerFormat.check(file.toString(), found.version(), Plan.VERSION));
            return plan;
        } catch (JacksonException e) {
            throw new Problem("cannot read " + file + ": " + e.getOriginalMessage());
        }
    }

    public void save(Plan plan) throws IOException {
        JsonFile.write(root.resolve(PLAN), plan);
    }

    public Path images() {
        return root.resolve(IMAGES);
    }

    public boolean namesImages() {
        return Files.exists(images().resolve(KUSTOMIZATION));
    }

    /** Says which image each program runs from, as {@code NAME:TAG} or {@code NAME:TAG@DIGEST}. */
    public void nameImages(Map<String, String> images) throws IOException {
        StringBuilder text = new StringBuilder("""
                # Written by `sensorline images`.
                apiVersion: kustomize.config.k8s.io/v1alpha1
                kind: Component
                images:
                """);
        images.forEach((program, image) -> {
            String[] pinned = image.split("@", 2);
            int tag = pinned[0].lastIndexOf(':');
            text.append("  - { name: %s/%s, newName: \"%s\", newTag: \"%s\", digest: \"%s\" }\n"
                    .formatted(
                            Builder.IMPORTED,
                            program,
                            pinned[0].substring(0, tag),
                            pinned[0].substring(tag + 1),
                            pinned.length > 1 ? pinned[1] : ""));
        });
        Folders.write(images().resolve(KUSTOMIZATION), text.toString());
    }

    public Path settings() {
        return root.resolve(SETTINGS);
    }

    public Path sensors(Machine gateway) {
        return root.resolve(sensorsFile(gateway));
    }

    public Path secrets() {
        return root.resolve(SECRETS);
    }

    public Path generated() {
        return root.resolve(GENERATED);
    }

    /** The folder to copy to a machine that systemd runs. */
    public Path machine(Machine machine) {
        return generated().resolve("machines").resolve(machine.name());
    }

    static String sensorsFile(Machine gateway) {
        return "sensors/" + gateway.name() + ".yaml";
    }
}
