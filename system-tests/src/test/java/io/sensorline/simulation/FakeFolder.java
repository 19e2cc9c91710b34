package io.sensorline.simulation;

import io.sensorline.archive.file.Folder;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** A disk that can fill up in the middle of a write, and loses any part of what was not synced when the power goes. */
final class FakeFolder implements Folder {
    private final Map<String, byte[]> cached = new TreeMap<>();
    private final Map<String, byte[]> synced = new TreeMap<>();
    private final World world;

    FakeFolder(World world) {
        this.world = world;
    }

    byte[] content(String name) {
        return cached.getOrDefault(name, new byte[0]);
    }

    Set<String> names() {
        return cached.keySet();
    }

    /** Each stretch of each file keeps its old bytes or its new. */
    void cutPower() {
        Random random = world.chance.random;
        cached.replaceAll((name, now) -> {
            byte[] before = synced.getOrDefault(name, new byte[0]);
            byte[] after = Arrays.copyOf(before, random.nextInt(before.length, now.length + 1));
            for (int at = 0; at < after.length; at += 32) {
                if (random.nextBoolean()) {
                    System.arraycopy(now, at, after, at, Math.min(32, after.length - at));
                }
            }
            return after;
        });
        synced.putAll(cached);
    }

    @Override
    public long size(String name) {
        return content(name).length;
    }

    @Override
    public byte[] read(String name, long position, int most) {
        byte[] content = content(name);
        return Arrays.copyOfRange(
                content, (int) Math.min(position, content.length), (int) Math.min(position + most, content.length));
    }

    @Override
    public void append(String name, byte[] bytes) throws IOException {
        write(name, size(name), bytes, true);
    }

    @Override
    public void write(String name, long position, byte[] bytes, boolean sync) throws IOException {
        boolean cutShort = world.chance.mishap(8);
        int length = cutShort ? world.chance.random.nextInt(bytes.length + 1) : bytes.length;
        byte[] content = Arrays.copyOf(content(name), (int) Math.max(size(name), position + length));
        System.arraycopy(bytes, 0, content, (int) position, length);
        cached.put(name, content);
        if (cutShort && world.chance.mishap(50)) {
            throw new IOException("No space left on device");
        } else if (cutShort) {
            throw new Crash();
        }
        if (sync && world.flaw != World.Flaw.NO_SYNC) {
            synced.put(name, content);
        }
        world.chance.mayCrash();
    }

    @Override
    public void rename(String name, String newName) {
        cached.put(newName, cached.remove(name));
        synced.remove(name);
        synced.put(newName, content(newName));
    }
}
