package io.sensorline.core.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Whom a program lets in. None of it is secret: tokens are long and random, so a plain digest hides them.
 *
 * @param digests the SHA-256 of each token
 * @param revoked the subjects of certificates that have been replaced
 */
public record Access(int version, Map<Token, String> digests, List<String> revoked) {
    public static final int VERSION = 1;

    public static String digest(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Which token this is, if any. The time taken does not depend on how nearly it matches. */
    public Optional<Token> kindOf(String token) {
        byte[] shown = digest(token).getBytes(UTF_8);
        return digests.entrySet().stream()
                .filter(known -> MessageDigest.isEqual(shown, known.getValue().getBytes(UTF_8)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The role of a certificate that our authority signed, unless it has been replaced. */
    public Optional<Role> roleOf(String subject) {
        return revoked.contains(subject) ? Optional.empty() : Role.ofSubject(subject);
    }
}
