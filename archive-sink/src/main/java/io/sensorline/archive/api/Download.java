package io.sensorline.archive.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The body of an answer, sent as fast as its client takes it. */
final class Download extends OutputStream {
    /** A client that has stopped reading gives up its place and its memory in the end. */
    private static final long STALLED_MINUTES = 10;

    private final HttpServerResponse response;

    Download(HttpServerResponse response) {
        this.response = response;
    }

    @Override
    public void write(int one) throws IOException {
        write(new byte[] {(byte) one});
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            (response.headWritten() ? response : response.setChunked(true))
                    .write(Buffer.buffer(length).appendBytes(bytes, from, length))
                    .toCompletionStage()
                    .toCompletableFuture()
                    .get(STALLED_MINUTES, TimeUnit.MINUTES);
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException("the client has gone", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("archive-sink is stopping", e);
        }
    }
}
