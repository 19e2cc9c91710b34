package io.sensorline.core.formats;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.lines.BadLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            25.50          | 25.50     |
            +025,50        | 25.50     |
            \u22123.5 °C   | -3.5      |
            .5             | 0.5       |
            1.5E3          | 1.5E3     |
            1,013.25hPa    | 1013.25   |
            1.013,25       | 1013.25   |
            1 013,25       | 1013.25   |
            1'013.25       | 1013.25   |
            1,234,567      | 1234567   |
            0,125          | 0.125     |
            1234,567       | 1234.567  |
            1.234          | 1.234     |
            1.234          | 1234      | comma
            1,234          | 1234      | point
            1,234          | 1.234     | comma
            1.234.567      | 1234567   | comma
            12 µg/m³       | 12        |
            OFF            | 0         |
            1.2k           |           |
            12abc          |           |
            23.456.789     |           |
            1,23,4         |           |
            1.013,25       |           | point
            12 34          |           |
            (2.5)          |           |
            2.5-           |           |
            <0.1           |           |
            0x1F           |           |
            """)
    void aCellIsItsNumberOrNone(String cell, String number, String decimal) throws BadLine {
        Options options = decimal == null ? Options.NONE : Cases.options("decimal", decimal);

        assertThat(new Numbers(options).read(cell)).isEqualTo(number);
    }

    @Test
    void aNumberThatReadsTwoWaysNamesTheOption() {
        assertThat(Cases.read("time,lux\n2024-01-31 19:18,\"1,234\"\n", "sensor", "A"))
                .endsWith("set the option \"decimal\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "F-to-C,77,25",
        "F-to-C,70.1,21.167",
        "°F to °C,-40,-40",
        "K-to-C,300,26.85",
        "*0.1-40,655,25.5",
        "+0.5,1e1,10.5"
    })
    void aConversionIsExactWhereItCanBe(String conversion, String before, String after) {
        assertThat(Rename.parse("a=b:" + conversion).conversion().apply(before)).isEqualTo(after);
    }
}
