package io.sensorline.cli.secrets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.cli.console.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.IPAddress;
import org.bouncycastle.util.encoders.DecoderException;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.bouncycastle.util.io.pem.PemWriter;

/** A key and its certificate. The keys are P-256, which costs a Pi far less to sign with than RSA. */
record Identity(PrivateKey key, X509Certificate certificate) {
    /** A Pi's clock may say anything, so no date is outside these. Firefox refuses an earlier one. */
    private static final Instant FROM = Instant.EPOCH;

    private static final Instant UNTIL = Instant.parse("9999-12-31T23:59:59Z");

    static Identity newAuthority(String subject) throws GeneralSecurityException, IOException {
        KeyPair keys = newKeys();
        X500Principal name = new X500Principal(subject);
        return new Identity(
                keys.getPrivate(),
                signed(
                        draft(name, name, keys)
                                .addExtension(Extension.basicConstraints, true, new BasicConstraints(0))
                                .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign)),
                        keys.getPrivate()));
    }

    static Optional<Identity> read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (PemReader pem = new PemReader(new StringReader(Files.readString(file, ISO_8859_1)))) {
            PrivateKey key = KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(next(pem)));
            return Optional.of(new Identity(key, (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(next(pem)))));
        } catch (GeneralSecurityException | IOException | DecoderException e) {
            throw new Problem(file + " is damaged. Restore it, or delete it and run this again");
        }
    }

    /** As the authority. A holder with no hosts can only be a client. */
    Identity issue(String subject, Set<String> hosts) throws GeneralSecurityException, IOException {
        KeyPair keys = newKeys();
        X509v3CertificateBuilder draft = draft(certificate.getSubjectX500Principal(), new X500Principal(subject), keys)
                .addExtension(Extension.basicConstraints, true, new BasicConstraints(false))
                .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature))
                .addExtension(
                        Extension.authorityKeyIdentifier,
                        false,
                        new JcaX509ExtensionUtils().createAuthorityKeyIdentifier(certificate.getPublicKey()));
        List<KeyPurposeId> purposes = new ArrayList<>(List.of(KeyPurposeId.id_kp_clientAuth));
        if (!hosts.isEmpty()) {
            purposes.add(KeyPurposeId.id_kp_serverAuth);
            draft.addExtension(Extension.subjectAlternativeName, false, names(hosts));
        }
        draft.addExtension(
                Extension.extendedKeyUsage, false, new ExtendedKeyUsage(purposes.toArray(KeyPurposeId[]::new)));
        return new Identity(keys.getPrivate(), signed(draft, key));
    }

    /** Whether the authority would issue just this. Each authority has a name of its own. */
    boolean isCurrent(Identity authority, String subject, Set<String> hosts) throws IOException {
        byte[] named = certificate.getExtensionValue(Extension.subjectAlternativeName.getId());
        return certificate.getIssuerX500Principal().equals(authority.certificate.getSubjectX500Principal())
                && certificate.getSubjectX500Principal().getName().equals(subject)
                && (named == null
                        ? hosts.isEmpty()
                        : Arrays.equals(
                                ASN1OctetString.getInstance(named).getOctets(),
                                names(hosts).getEncoded()));
    }

    /** Both in one file, so that they are replaced together. */
    String pem() throws GeneralSecurityException, IOException {
        return keyPem() + certificatePem();
    }

    String keyPem() throws IOException {
        return pem("PRIVATE KEY", key.getEncoded());
    }

    String certificatePem() throws GeneralSecurityException, IOException {
        return pem("CERTIFICATE", certificate.getEncoded());
    }

    private static String pem(String type, byte[] content) throws IOException {
        StringWriter text = new StringWriter();
        try (PemWriter out = new PemWriter(text)) {
            out.writeObject(new PemObject(type, content));
        }
        return text.toString();
    }

    private static byte[] next(PemReader pem) throws IOException {
        PemObject object = pem.readPemObject();
        return object == null ? new byte[0] : object.getContent();
    }

    private static GeneralNames names(Set<String> hosts) {
        return new GeneralNames(hosts.stream()
                .map(host ->
                        new GeneralName(IPAddress.isValid(host) ? GeneralName.iPAddress : GeneralName.dNSName, host))
                .toArray(GeneralName[]::new));
    }

    private static KeyPair newKeys() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        return generator.generateKeyPair();
    }

    private static X509v3CertificateBuilder draft(X500Principal issuer, X500Principal subject, KeyPair keys)
            throws GeneralSecurityException, IOException {
        BigInteger serial = new BigInteger(127, new SecureRandom()).setBit(126);
        return new JcaX509v3CertificateBuilder(
                        issuer, serial, Date.from(FROM), Date.from(UNTIL), subject, keys.getPublic())
                .addExtension(
                        Extension.subjectKeyIdentifier,
                        false,
                        new JcaX509ExtensionUtils().createSubjectKeyIdentifier(keys.getPublic()));
    }

    private static X509Certificate signed(X509v3CertificateBuilder draft, PrivateKey signer)
            throws GeneralSecurityException {
        try {
            return new JcaX509CertificateConverter()
                    .getCertificate(draft.build(new JcaContentSignerBuilder("SHA256withECDSA").build(signer)));
        } catch (OperatorCreationException e) {
            throw new GeneralSecurityException(e);
        }
    }
}
