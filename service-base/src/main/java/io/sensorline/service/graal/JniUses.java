package io.sensorline.service.graal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a native library can ask of Java. JNI finds things by name and signature, so these are among the library's
 * strings, and no list need be kept up with its releases. It errs towards too much.
 */
public record JniUses(Set<Class<?>> classes, Set<Executable> methods, Set<Field> fields) {
    private static final Pattern STRING = Pattern.compile("[!-~]++\0");
    private static final Pattern CLASS = Pattern.compile("(?:java|com|org)/[\\w/$]++");

    /** The class that declares a native method, which the library reaches through {@code this}. */
    private static final Pattern OWNER = Pattern.compile("Java_((?:[a-z0-9]++_)++[A-Z][A-Za-z0-9]*+)");

    public static JniUses of(byte[] library, ClassLoader loader) {
        // Each with its end, and not its start: the linker lets a string share the tail of a longer one.
        String strings = STRING.matcher(new String(library, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .filter(string -> string.length() > 1 && !string.startsWith("_Z"))
                .distinct()
                .collect(Collectors.joining());
        JniUses uses = new JniUses(new HashSet<>(), new HashSet<>(), new HashSet<>());
        Stream.concat(
                        CLASS.matcher(strings)
                                .results()
                                .map(name -> name.group().replace('/', '.')),
                        OWNER.matcher(strings)
                                .results()
                                .map(name -> name.group(1).replace('_', '.')))
                .distinct()
                .flatMap(name -> load(name, loader).stream())
                .forEach(type -> uses.add(type, string -> strings.contains(string + "\0")));
        return uses;
    }

    static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private void add(Class<?> type, Predicate<String> named) {
        if (!classes.add(type)) {
            return;
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (named.test("<init>") && named.test(signature(void.class, constructor))) {
                methods.add(constructor);
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (named.test(method.getName()) && named.test(signature(method.getReturnType(), method))) {
                methods.add(method);
            }
        }
        Stream.of(type.getDeclaredFields())
                .filter(field -> named.test(field.getName())
                        && named.test(field.getType().descriptorString()))
                .forEach(fields::add);
        if (type.getSuperclass() != null) {
            add(type.getSuperclass(), named);
        }
    }

    private static String signature(Class<?> result, Executable method) {
        return MethodType.methodType(result, method.getParameterTypes()).descriptorString();
    }
}
