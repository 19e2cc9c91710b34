package io.sensorline.service.graal;

import com.github.luben.zstd.util.ZstdVersion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The native libraries that are unpacked from jars at run time. SQLite and Snappy bring registrations of their own. */
public enum Library {
    ZSTD(
            "com.github.luben.zstd",
            "linux/aarch64/libzstd-jni-" + ZstdVersion.VERSION + ".so",
            "linux/amd64/libzstd-jni-" + ZstdVersion.VERSION + ".so"),
    DUCKDB("org.duckdb", "libduckdb_java.so_linux_arm64", "libduckdb_java.so_linux_amd64"),
    PI4J("com.pi4j", "lib/aarch64/pi4j-linuxfs/libpi4j-linuxfs.so", null);

    private final String javaPackage;
    private final String onArm;
    private final @Nullable String onIntel;

    Library(String javaPackage, String onArm, @Nullable String onIntel) {
        this.javaPackage = javaPackage;
        this.onArm = onArm;
        this.onIntel = onIntel;
    }

    String javaPackage() {
        return javaPackage;
    }

    /** Its resource, if it has one for this {@code os.arch}. */
    public Optional<String> resource(String architecture) {
        return Optional.ofNullable(architecture.equals("aarch64") ? onArm : onIntel);
    }
}
