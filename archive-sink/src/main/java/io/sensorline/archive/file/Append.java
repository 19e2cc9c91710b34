package io.sensorline.archive.file;

import io.sensorline.service.store.Bookmark;

/**
 * One append to the archive, as the journal records it before it is made.
 *
 * @param bookmark where the topic stands once it is made
 * @param position the archive's size before it
 * @param made whether it is known to be whole and synced
 */
@SuppressWarnings("ArrayRecordComponent") // Appends are never compared.
record Append(Bookmark bookmark, long position, byte[] lines, boolean made) {
    static final Append NONE = new Append(Bookmark.NONE, 0, new byte[0], true);

    long end() {
        return position + lines.length;
    }
}
