package io.sensorline.campaign.rig;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A node or the PC. Without root it has no link of its own, and shares loopback with the others. */
public final class Machine {
    private final String name;
    private final int number;
    private final Disk disk;
    private final @Nullable Link link;
    private final List<Service> services = new CopyOnWriteArrayList<>();
    private boolean off;

    Machine(String name, int number, Path disks, boolean isolated) {
        this.name = name;
        this.number = number;
        this.disk = isolated ? Disk.image(disks.resolve(name)) : Disk.plain(disks.resolve(name));
        this.link = isolated ? new Link(name, number) : null;
        if (link != null) {
            link.plug();
        }
    }

    /** Cuts the power of all at one instant: none runs on to see another go, or to see its own disk fail. */
    public static void cutPower(List<Machine> machines) {
        machines.forEach(machine -> machine.services.forEach(Service::freeze));
        machines.forEach(machine -> machine.disk.cut());
        machines.forEach(machine -> requireNonNull(machine.link).unplug());
        machines.forEach(Machine::killAll);
        machines.forEach(machine -> machine.disk.unmount());
        machines.forEach(machine -> machine.off = true);
    }

    public void powerOn() {
        powerOn(() -> {});
    }

    /** Powers on with the broker's folder gone. The spool stays: what it alone holds cannot outlive it. */
    public void powerOnBlank() {
        powerOn(this::eraseBroker);
    }

    private void powerOn(Runnable beforeStart) {
        disk.mount();
        requireNonNull(link).plug();
        off = false;
        beforeStart.run();
        startAll();
    }

    void restore() {
        if (off) {
            powerOn();
        }
        services.forEach(Service::thaw);
        startAll();
    }

    public void eraseBroker() {
        disk.erase("broker-" + number);
    }

    public void killAll() {
        services.forEach(Service::kill);
    }

    public void startAll() {
        services.forEach(Service::start);
    }

    public String name() {
        return name;
    }

    /** On a node, its broker's id. */
    public int number() {
        return number;
    }

    public Disk disk() {
        return disk;
    }

    public Service service(Role role) {
        return services.stream()
                .filter(service -> service.role() == role)
                .findFirst()
                .orElseThrow();
    }

    List<Service> services() {
        return services;
    }

    String address() {
        return link == null ? "127.0.0.1" : link.address();
    }

    List<String> enter() {
        return link == null ? List.of() : link.enter();
    }

    @Override
    public String toString() {
        return name;
    }
}
