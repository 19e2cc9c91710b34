package io.sensorline.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Entry;
import io.sensorline.core.intake.Posting;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.screen.Screened;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;

/** Takes imports and replays, each part together with its sender's note of how far that has come. */
@Path(Posting.PATH)
@Produces(MediaType.APPLICATION_JSON)
public class LedgerResource {
    private final Intake intake;
    private final Spool spool;
    private final Bodies bodies;

    LedgerResource(Intake intake, Spool spool, Bodies bodies) {
        this.intake = intake;
        this.spool = spool;
        this.bodies = bodies;
    }

    /** The body is the start of the keys. It is no GET, so that a sender needs only the token that writes. */
    @POST
    @Path("/search")
    public List<Entry> search(InputStream body) throws IOException {
        String prefix = new String(body.readNBytes(Limits.NAME_BYTES), UTF_8);
        return spool.memos(Memo.Kind.LEDGER).stream()
                .filter(memo -> memo.key().startsWith(prefix))
                .map(memo -> Json.readOwn(memo.value(), Entry.class))
                .toList();
    }

    @POST
    public Entry post(@BeanParam Submission submission, InputStream body) throws IOException, InterruptedException {
        return bodies.read(submission, Options.NONE, body, bytes -> {
            try {
                return take(bytes);
            } catch (Holdup e) {
                throw Refusal.busy(String.valueOf(e.getMessage()));
            } catch (IOException | IllegalArgumentException e) {
                throw Refusal.of(400, "expected a posting, a line end and the input: " + e.getMessage());
            }
        });
    }

    private Entry take(byte[] body) throws IOException {
        int head = LineEnds.next(body, 0, body.length);
        Posting posting = Json.read(Arrays.copyOf(body, head), Posting.class);
        // Before the work of screening, which a sender that waits for room would have done again and again.
        spool.checkRoom(Lane.ORDINARY);
        byte[] input = Arrays.copyOfRange(body, Math.min(head + 1, body.length), body.length);
        Options options = Options.of(posting.options());
        return commit(
                posting, intake.screen(input, posting.source(), options, false, Intake.Pace.IMPORT, posting.after()));
    }

    private synchronized Entry commit(Posting posting, Screened screened) {
        Entry before = spool.memo(Memo.Kind.LEDGER, posting.key())
                .map(json -> Json.readOwn(json, Entry.class))
                .orElse(null);
        long revision = before == null ? 0 : before.revision();
        // The same change again, since its answer was lost.
        if (before != null && posting.revision() == revision && posting.note().equals(before.note())) {
            return before;
        }
        if (posting.revision() != revision + 1) {
            throw Refusal.of(409, "another command is sending the same input");
        }
        Entry entry = new Entry(posting.key(), posting.revision(), posting.note(), screened.receipt());
        intake.accept(screened.pieces(), List.of(new Memo(Memo.Kind.LEDGER, entry.key(), Json.text(entry))));
        return entry;
    }
}
