package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.intake.Receipt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    private static final Options SENSOR = Cases.MADRID.with(Options.SENSOR, "A");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time,T~01/02/2024 10:00,1~01/13/2024 10:00,1 | mdy
            time,T~01/02/2024 10:00,1~13/01/2024 10:00,1 | dmy
            time,T~01.02.2024 10:00,1                    | dmy
            time,T~2024-02-01 10:00,1                    |
            sensor A; 01/02/2024 10:00; T; 1             |
            """)
    void theWholeFileSettlesItsDates(String file, String order) throws Exception {
        assertThat(Survey.settle(opener(file), SENSOR).given(Options.DATE_ORDER))
                .isEqualTo(order);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sensor,time,T~A,01/02/2024 10:00,1                      | date-order
            sensor,time,T~A,13/02/2024 10:00,1~A,02/13/2024 10:00,1 | date-order
            sensor,time,T~A,21.04.08 23:00,1~A,21.04.09 00:00,1     | date-order
            sensor A; 01/13/2024 10:00; T; 1                        | date-order
            time,T~2024-02-01 10:00,1                               | sensor
            2024-02-01 10:00,1~2024-02-01 10:01,1                   | header
            sensor,time,T~A,2024-03-31 01:30,1~A,2024-03-31 02:30,1 | zone
            sensor,time (IST),T~A,2024-03-31 01:30,1                | zone
            sensor;time;T~A;2024-02-01 10:00;1,5~A;2024-02-01 10:00;1.200 | decimal
            """)
    void aFileThatWouldBeMisreadNamesTheOption(String file, String option) {
        assertThatThrownBy(() -> Survey.settle(opener(file), Cases.MADRID))
                .isInstanceOf(Survey.Unreadable.class)
                .hasMessageContaining("set the option \"" + option + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            time,T,note~ | 2024-02-01 10:00,1,"%s~and more"~           | ``
            [            | {"time":"2024-02-01 10:00","T":1,"n":"%s}"}, | ]
            """)
    void aLargeFileIsCutBetweenItsRows(String start, String row, String end) throws IOException {
        String file = start + row.formatted("x".repeat(2000)).repeat(3500) + end;

        Receipt receipt = Survey.read(opener(file), SENSOR, _ -> {});

        assertThat(List.of(receipt.readings(), receipt.rejected())).containsExactly(3500, 0);
    }

    @Test
    void textThatIsNotAsciiAtHeartIsRecodedWhole() throws IOException {
        String text = "ñ\uD83C\uDF21".repeat(10_000);
        Options utf16 = Cases.options("encoding", "UTF-16");

        assertThat(Encodings.asUtf8(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16)), utf16))
                .hasBinaryContent(text.getBytes(UTF_8));
        assertThatThrownBy(() -> Encodings.asUtf8(new ByteArrayInputStream(new byte[] {(byte) 0xDC, 0, 0, 65}), utf16)
                        .readAllBytes())
                .isInstanceOf(CharacterCodingException.class);
    }

    @Test
    void aSpreadsheetsUnicodeTextIsNamedAndNeverGuessed() {
        byte[] file = "\uFEFFtime\tT\n2024-02-01 10:00\t1\n".getBytes(StandardCharsets.UTF_16LE);

        assertThatThrownBy(() -> Survey.settle(() -> new ByteArrayInputStream(file), SENSOR))
                .hasMessageEndingWith("set the option \"encoding\" to UTF-16");
    }

    private static Survey.Opener opener(String file) {
        return () -> new ByteArrayInputStream(file.replace('~', '\n').getBytes(UTF_8));
    }
}
