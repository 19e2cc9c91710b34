package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Rows are found in raw bytes, which works only where ASCII is itself. Other text is first turned into UTF-8. */
public final class Encodings {
    private static final String ASCII = "\r\n\t\",;{}[]09az\u001B$B";

    private Encodings() {}

    /** False for UTF-16, for one. */
    public static boolean keepsAscii(Charset encoding) {
        return encoding.equals(UTF_8) || new String(ASCII.getBytes(US_ASCII), encoding).equals(ASCII);
    }

    /** The same stream if its encoding keeps ASCII. Otherwise reading throws at bytes that do not decode. */
    public static InputStream asUtf8(InputStream in, Options options) {
        Charset encoding = options.encoding();
        return keepsAscii(encoding) ? in : new Recoded(new InputStreamReader(in, encoding.newDecoder()));
    }

    /** The options for what {@link #asUtf8} gives. */
    public static Options afterwards(Options options) {
        return keepsAscii(options.encoding()) ? options : options.with(Options.ENCODING, UTF_8.name());
    }

    public static boolean decodes(byte[] input, int start, int end, Charset encoding) {
        try {
            encoding.newDecoder().decode(ByteBuffer.wrap(input, start, end - start));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static final class Recoded extends InputStream {
        private final Reader text;
        private final char[] chars = new char[8192];
        private ByteBuffer ready = ByteBuffer.allocate(0);

        Recoded(Reader text) {
            this.text = text;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (!ready.hasRemaining()) {
                // A decoder gives both halves of a surrogate pair or neither, so no read ends between them.
                int count = text.read(chars);
                if (count < 0) {
                    return -1;
                }
                ready = UTF_8.newEncoder().encode(CharBuffer.wrap(chars, 0, count));
            }
            int count = Math.min(length, ready.remaining());
            ready.get(into, offset, count);
            return count;
        }

        @Override
        public void close() throws IOException {
            text.close();
        }
    }
}
