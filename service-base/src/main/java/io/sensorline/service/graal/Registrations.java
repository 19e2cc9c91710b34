package io.sensorline.service.graal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.hosted.RuntimeClassInitialization;
import org.graalvm.nativeimage.hosted.RuntimeJNIAccess;
import org.graalvm.nativeimage.hosted.RuntimeReflection;
import org.graalvm.nativeimage.hosted.RuntimeResourceAccess;

/** Registers what Quarkus cannot see: our records, which Jackson binds, and the native libraries that a service has. */
public final class Registrations implements Feature {
    /** Looked up by name: LZ4's codecs, for records that others compress. */
    private static final List<String> REFLECTED = List.of(
            "net.jpountz.lz4.LZ4JavaSafeCompressor",
            "net.jpountz.lz4.LZ4HCJavaSafeCompressor",
            "net.jpountz.lz4.LZ4JavaSafeFastDecompressor",
            "net.jpountz.lz4.LZ4JavaSafeSafeDecompressor",
            "net.jpountz.xxhash.XXHash32JavaSafe",
            "net.jpountz.xxhash.XXHash64JavaSafe",
            "net.jpountz.xxhash.StreamingXXHash32JavaSafe$Factory",
            "net.jpountz.xxhash.StreamingXXHash64JavaSafe$Factory");

    @Override
    public void duringSetup(DuringSetupAccess access) {
        // Quarkus would run their static initializers in the builder, and load the libraries there.
        Stream.of(Library.values()).map(Library::javaPackage).forEach(RuntimeClassInitialization::initializeAtRunTime);
    }

    @Override
    public void beforeAnalysis(BeforeAnalysisAccess access) {
        for (Class<?> kind : List.of(Record.class, Enum.class)) {
            access.registerSubtypeReachabilityHandler(
                    (_, type) -> {
                        if (type.getName().startsWith("io.sensorline.")) {
                            reflect(type);
                        }
                    },
                    kind);
        }
        ClassLoader loader = access.getApplicationClassLoader();
        REFLECTED.forEach(name -> JniUses.load(name, loader).ifPresent(Registrations::reflect));
        for (Library library : Library.values()) {
            library.resource(System.getProperty("os.arch")).ifPresent(resource -> embed(resource, loader));
        }
    }

    private static void reflect(Class<?> type) {
        RuntimeReflection.register(type, Array.newInstance(type, 0).getClass());
        RuntimeReflection.register(type.getDeclaredConstructors());
        RuntimeReflection.register(type.getDeclaredMethods());
        RuntimeReflection.register(type.getDeclaredFields());
        if (type.isRecord()) {
            RuntimeReflection.registerAllRecordComponents(type);
        }
    }

    private static void embed(String resource, ClassLoader loader) {
        try (InputStream found = loader.getResourceAsStream(resource)) {
            if (found != null) {
                byte[] library = found.readAllBytes();
                RuntimeResourceAccess.addResource(loader.getUnnamedModule(), resource, library);
                JniUses uses = JniUses.of(library, loader);
                RuntimeJNIAccess.register(uses.classes().toArray(Class<?>[]::new));
                RuntimeJNIAccess.register(uses.methods().toArray(Executable[]::new));
                RuntimeJNIAccess.register(uses.fields().toArray(Field[]::new));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
