package io.sensorline.archive.file;

import java.io.IOException;

/** The archive's folder, as little of it as the sink needs. Files are found by name at every call. */
public interface Folder {
    /** 0 if there is no such file. */
    long size(String name) throws IOException;

    /** Up to so many bytes from the position; fewer at the end of the file, and none if there is no such file. */
    byte[] read(String name, long position, int most) throws IOException;

    /** Adds to the end, wherever that is by now, and syncs the whole file. It is created if need be. */
    void append(String name, byte[] bytes) throws IOException;

    /** Writes at the position. Without the sync, a power cut may undo it. */
    void write(String name, long position, byte[] bytes, boolean sync) throws IOException;

    /** Renames, durably. */
    void rename(String name, String newName) throws IOException;

    /** Renames to the first {@code .aside-N} that holds nothing, and returns that name. */
    default String renameAside(String name) throws IOException {
        int number = 1;
        while (size(name + ".aside-" + number) > 0) {
            number++;
        }
        rename(name, name + ".aside-" + number);
        return name + ".aside-" + number;
    }
}
