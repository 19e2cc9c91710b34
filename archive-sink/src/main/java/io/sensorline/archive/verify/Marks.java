package io.sensorline.archive.verify;

import io.sensorline.core.reading.Marker;
import io.sensorline.core.reading.Reading;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest marked readings that came as far as the archive, where they are left out. */
@Singleton
@Path("/api/marks")
public class Marks {
    private static final int KEPT = 4096;

    private final Deque<String> ids = new ArrayDeque<>();

    public synchronized void add(Reading marked) {
        ids.add(Marker.id(marked.metric(), marked.value()));
        if (ids.size() > KEPT) {
            ids.remove();
        }
    }

    @GET
    public synchronized List<String> latest() {
        return List.copyOf(ids);
    }
}
