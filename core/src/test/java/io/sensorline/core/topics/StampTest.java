package io.sensorline.core.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.records.NewerFormat;
import java.util.Optional;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StampTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the record itself                          |  9 | 1000 |  3 | false
            an earlier record of the same millisecond  |  7 | 1000 |  3 | false
            an earlier leader, whose clock was ahead   |  2 | 9000 |  2 | false
            a later leader wrote below the bookmark    |  6 | 2000 |  4 | true
            only records past the bookmark are as new  | 10 | 1000 |  4 | true
            no record is as new                        | -1 |   -1 | -1 | true
            """)
    void aLogThatLostItsEndIsToldFromAClockThatSteppedBack(
            String found, long offset, long timestamp, int epoch, boolean gone) {
        var first = new ListOffsetsResultInfo(offset, timestamp, Optional.of(epoch));

        assertThat(new Stamp(1000, 3).goneFrom(first, 10)).as(found).isEqualTo(gone);
    }

    @Test
    void aCommittedOffsetKeepsTheStampOfTheRecordBeforeIt() {
        var record = new ConsumerRecord<>(
                "raw", 0, 9, 1000, TimestampType.LOG_APPEND_TIME, 0, 0, "", "", new RecordHeaders(), Optional.of(3));

        OffsetAndMetadata committed = Stamp.past(record);

        assertThat(committed)
                .isEqualTo(new OffsetAndMetadata(10, "{\"version\":1,\"last\":{\"timestamp\":1000,\"epoch\":3}}"));
        assertThat(Stamp.in(committed)).isEqualTo(new Stamp(1000, 3));
        assertThat(Stamp.in(new OffsetAndMetadata(10))).isNull();
    }

    @Test
    void aStampOfALaterReleaseIsRefused() {
        assertThatThrownBy(() -> Stamp.in(new OffsetAndMetadata(10, "{\"version\":2}")))
                .isInstanceOf(NewerFormat.class);
    }
}
