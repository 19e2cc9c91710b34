package io.sensorline.gateway.i2c;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2C;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CBus;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProvider;
import io.sensorline.service.Machine;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/**
 * A {@code /dev/i2c-N}, through Pi4J's linuxfs provider. It needs no Pi4J context, and so is cheap enough to open for
 * each turn, which is how an adapter that was plugged in again is found.
 */
public final class LinuxWires implements Wires {
    private static final long I2C_SMBUS = 0x0720;
    /** A reserved address, which no chip has. */
    private static final int NOBODY = 0x7F;

    private final int number;
    private final LinuxFsI2CBus bus;

    public LinuxWires(int number) throws IOException {
        this.number = number;
        File file = new File("/dev/i2c-" + number);
        if (!file.exists()) {
            throw new IOException("there is no such bus. On a Pi, turn I2C on in raspi-config");
        }
        if (!file.canWrite()) {
            throw new IOException("this user may not use the bus. Add it to the group i2c");
        }
        try {
            bus = new LinuxFsI2CBus(config(NOBODY));
        } catch (Pi4JException | LinkageError e) {
            throw Chip.fault("Pi4J, which runs only on ARM, cannot open the bus", e);
        }
        try {
            // Against a scan in another process, whose question could change the answer that a driver is about to read.
            bus.execute(unselected(NOBODY), opened -> opened.getChannel().lock());
        } catch (Pi4JException e) {
            bus.close();
            throw Chip.fault("the bus cannot be locked", e);
        }
    }

    @Override
    public I2C device(int address) throws Claimed {
        try {
            return select(address);
        } catch (Pi4JException e) {
            // Pi4J notes the address although it was refused, and would next write to the chip that it had before.
            select(NOBODY);
            throw new Claimed(e);
        }
    }

    @Override
    public boolean acknowledges(I2C device) {
        try {
            // Arguments that are all zero ask for SMBus's quick write.
            bus.executeIOCTL(device, I2C_SMBUS, ByteBuffer.allocate(16), IntBuffer.allocate(0));
            return true;
        } catch (Pi4JException silent) {
            return false;
        }
    }

    @Override
    public void pause(long millis) throws InterruptedException {
        Thread.sleep(millis);
    }

    @Override
    public long millis() {
        return Machine.monotonicMillis();
    }

    @Override
    public void close() {
        bus.close();
    }

    private I2C select(int address) {
        I2C device = unselected(address);
        return device.execute(() -> device);
    }

    private I2C unselected(int address) {
        return new LinuxFsI2C(bus, LinuxFsI2CProvider.newInstance(), config(address));
    }

    private I2CConfig config(int address) {
        return I2C.newConfigBuilder(null).bus(number).device(address).build();
    }
}
