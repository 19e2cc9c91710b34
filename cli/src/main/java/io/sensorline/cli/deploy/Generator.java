package io.sensorline.cli.deploy;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a site's folder in line with its plan. The user's files and the secrets are kept; the rest is made anew. */
public final class Generator {
    private final Path home;
    private final SiteFolder site;
    private final Plan plan;
    private final SiteSettings settings;

    /** Saves the plan, and checks the user's files. */
    public Generator(Path home, SiteFolder site, Plan plan, @Nullable ZoneId zone) throws IOException {
        this.home = home;
        this.site = site;
        this.plan = plan;
        site.claim();
        site.save(plan);
        settings = new SiteSettings(site, plan, zone);
    }

    public ZoneId zone() {
        return settings.zone();
    }

    public void forKubernetes() throws IOException {
        for (Machine pi : plan.pis()) {
            if (settings.hasChips(pi) && !plan.i2cGroups().containsKey(pi.name())) {
                throw new Problem(site.sensors(pi) + " lists chips, so its gateway needs the group of the bus. Add "
                        + "--i2c-group " + pi.name()
                        + "=N, where N is what \"stat -c %g /dev/i2c-1\" prints on that Pi");
            }
        }
        write(plan.robots());
        new Manifests(site, plan).write(home, settings);
    }

    public void forSystemd() throws IOException {
        write(plan.machines());
    }

    private void write(List<Machine> underSystemd) throws IOException {
        new Secrets(site.secrets()).write(new Wiring(plan).identities(settings.kafka()));
        Files.deleteIfExists(site.root().resolve(SiteFolder.KUSTOMIZATION));
        Folders.delete(site.generated());
        Folders.write(site.generated().resolve("targets.json"), new Wiring(plan).targets());
        for (Machine machine : underSystemd) {
            MachineFolder.write(home, site, plan, settings, machine);
        }
    }
}
