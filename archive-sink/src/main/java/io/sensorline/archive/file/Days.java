package io.sensorline.archive.file;

import java.io.IOException;
import java.util.Optional;

/** The archive's closed days, as far as appending needs to know of them. */
public interface Days {
    /** For an archive that is one file, and always was. */
    Days NONE = Optional::empty;

    /** Asked before each append. If the open file's day is over, this is the name that it is to have. */
    Optional<String> nameToClose() throws IOException;

    /** Takes every closed day out of the archive, and loses none. */
    default void keepAside() throws IOException {}
}
