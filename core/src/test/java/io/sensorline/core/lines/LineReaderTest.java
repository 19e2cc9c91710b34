package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
    private static final String CLEAN = "sensor A87; 07/05/2017 19:18; Temperatura; 25";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "sensor A14; 07/05/2017 12:34:10; Luminosidad; 34",
                "sensor A14; 07/05/2017 12:34:00; Presión; 1013.60",
                "sensor A14; 07/05/2017 12:34:00.000; Humedad relativa; -0.0",
                "sensor invernadero 2, norte; 29/02/2024 00:00:59.123456789; CO₂; 1.5E-3",
                "sensor A1; 29/10/2017 02:30+02:00; Temperatura; 1",
                "sensor A1; 29/10/2017 02:30:05+01:00; Temperatura; 1",
                "\"sensor a;b\"; 07/05/2017 19:18; \"5\"\" pipe\"; 25"
            })
    void aCleanLineComesOutByteForByte(String line) {
        assertThat(Read.of(line).archived(Read.MADRID)).isEqualTo(line + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF" + CLEAN + "\r\n",
                "\n \t\n;;;\n" + CLEAN + "\r\r",
                "\0\0\0" + CLEAN,
                "  sensor   A87 ;07/05/2017  19:18 ;\tTemperatura\u00A0;25 ",
                CLEAN + ";;",
                "SENSOR A87\t7/5/2017 19:18\tTemperatura\t25",
                "Sensor A87,07-05-17 7:18 pm,Temperatura,+025",
                "\"sensor A87\";\"07.05.2017, 19:18\";\"Temperatura\";\"25\"",
                "sensor A87; 2017-05-07T19:18; Temperatura; 25.",
                "sensor A87; 2017-05-07T17:18Z; Temperatura; 25",
                "sensor A87; 2017-05-07 12:48-0430; Temperatura; 25",
                "sensor A87; 20170507T1718z; Temperatura; 25",
                "sensor A87; 7 May 2017 19:18; Temperatura; 25",
                "sensor A87; 07-may-17 7:18\u202Fp. m.; Temperatura; 25",
                "sensor A87; 7 de mayo de 2017, 19:18; Temperatura; 25",
                "sensor A87; 7. Mai 2017 19:18 MESZ; Temperatura; 25",
                "sensor A87; May 7, 2017 at 7:18 PM; Temperatura; 25",
                "sensor A87; Sun, 07 May 2017 17:18 GMT; Temperatura; 25",
                "sensor A87; Sun May  7 19:18 2017; Temperatura; 25",
                "sensor A87; Sun May  7 17:18 UTC 2017; Temperatura; 25",
                "sensor A87; 2017-05-07 18:18 Europe/London; Temperatura; 25",
                "sensor A87; 2017/05/07 17:18 UTC; Temperatura; 25"
            })
    void aLineAsPeopleTypeItIsTheSameReading(String typed) {
        Read read = Read.of(typed);

        assertThat(read.causes).isEmpty();
        assertThat(read.archived(Read.MADRID)).isEqualTo(CLEAN + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"25,50|25.50", "-,5|-0.5", "+1e3|1e3", "007|7", "000|0", "-2,5E+10|-2.5E+10"})
    void aValueKeepsItsDigits(String typed, String value) {
        assertThat(Read.of("sensor A; 07/05/2017 19:18; T; " + typed).readings)
                .extracting(Reading::value)
                .containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sensor A; 31/02/2017 19:18; T; 25     | time: expected a day that month 2 of 2017 has, found "31/02/2017 19:18"
            sensor A; 05/31/2017 19:18; T; 25     | time: expected a month from 1 to 12
            sensor A; 07/05/0217 19:18; T; 25     | time: expected a year from 1900 to 2199
            sensor A; 07/05/2017 24:00; T; 25     | time: expected a time of day
            sensor A; 07/05/2017 13:00 PM; T; 25  | time: expected an hour from 1 to 12
            sensor A; 07/05/2017; T; 25           | time: expected a date and time such as
            sensor A; 07/05/2017 19:18 IST; T; 25 | time: expected an offset, since IST is not a name of Europe/Madrid
            sensor A; 01/01/1900 00:00+09:00; T; 25 | time: expected a year from 1900 to 2199
            sensor A; 26/03/2017 02:30; T; 25     | time: expected a time that existed in Europe/Madrid
            sensor A; 29/10/2017 02:30; T; 25     | time: this time came twice in Europe/Madrid
            sensor A; 07/05/2017 19:18; T; NaN    | value: expected a number such as 25, -0.5, 25,5 or 1e3, found "NaN"
            sensor A; 07/05/2017 19:18; T; 1.234,5 | value: expected a number
            sensor A; 07/05/2017 19:18; T; 25 C   | value: expected a number
            sensor A; 07/05/2017 19:18; T; -      | value: expected a number
            sensor A; 07/05/2017 19:18; T; 1e999  | value: expected a number between
            sensor A; 07/05/2017 19:18; T;        | value: expected a number such as 25, -0.5, 25,5 or 1e3, found nothing
            sensor A; 07/05/2017 19:18; ; 25      | metric: expected a name
            sensor A; 07/05/2017 19:18; 25        | line: expected 4 fields (sensor; time; metric; value), found 3
            sensor A,07/05/2017 19:18,T,25,5      | line: expected 4 fields (sensor; time; metric; value), found 5
            "sensor A; 07/05/2017 19:18; T; 25    | line: expected a closing quote
            nsor A; 07/05/2017 19:18; T; 25       | sensor: expected "sensor", a space and an id
            sensor ; 07/05/2017 19:18; T; 25      | sensor: expected "sensor", a space and an id
            """)
    void aBadLineCostsOnlyItselfAndNamesItsCause(String line, String cause) {
        Read read = Read.of(CLEAN + "\n" + line + "\n" + CLEAN);

        assertThat(read.readings).hasSize(2);
        assertThat(read.causes).singleElement().asString().startsWith(cause);
    }

    @Test
    void eachLimitHoldsToTheByte() {
        String name = "ñ".repeat(Limits.NAME_BYTES / 2);
        String number = "1".repeat(Limits.NUMBER_CHARACTERS);
        String line = "sensor " + name + "; 07/05/2017 19:18; " + name + "; " + number;
        String longest = line + " ".repeat(Limits.LINE_BYTES - line.getBytes(UTF_8).length);

        assertThat(Read.of(longest).readings).hasSize(1);
        assertThat(Read.of(longest + " ").causes).containsExactly("line: expected a line of at most 16384 bytes");
        assertThat(Read.of(line + "1").causes.getFirst()).startsWith("value: expected a number of at most 64");
        assertThat(Read.of(line.replace("sensor ", "sensor x")).causes.getFirst())
                .startsWith("sensor: expected a name of 1 to 256");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "x-UTF-16LE-BOM", "UTF-16"})
    void anotherEncodingIsNamedAndNeverGuessed(String encoding) throws IOException {
        byte[] line = "sensor A; 07/05/2017 19:18; Presión; 25".getBytes(encoding);

        Read read = Read.of(line, Read.MADRID, RepeatedHour.settledAs(null));

        assertThat(read.readings).isEmpty();
        assertThat(read.causes).singleElement().asString().contains("expected UTF-8 text");
    }
}
