package io.sensorline.service.sqlite;

import io.sensorline.service.loop.Holdup;
import java.sql.SQLException;

/** SQLite could not read or write: a full disk, say, or a damaged file. */
public final class DatabaseFault extends Holdup {
    private static final int CORRUPT = 11;
    private static final int NOT_A_DATABASE = 26;

    private final int code;

    DatabaseFault(String file, SQLException failure) {
        super("cannot use " + file + ": " + failure.getMessage());
        code = failure.getErrorCode();
    }

    static DatabaseFault damage(String file, String finding) {
        return new DatabaseFault(file, new SQLException(finding, "", CORRUPT));
    }

    boolean isDamage() {
        return code == CORRUPT || code == NOT_A_DATABASE;
    }
}
