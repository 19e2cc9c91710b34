package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.yaml.snakeyaml.Yaml;

/** Holds records to docs/asyncapi.yaml, more strictly than that holds users: a field that it does not describe fails. */
final class AsyncApi {
    private AsyncApi() {}

    static void assertDescribes(Topic topic, List<ConsumerRecord<String, byte[]>> records) throws IOException {
        JsonNode api = Json.MAPPER.valueToTree(
                new Yaml().load(Files.readString(Sensorline.CHECKOUT.resolve("docs/asyncapi.yaml"))));
        close(api);
        String name = topic.name().toLowerCase(Locale.ROOT);
        JsonNode message = api.at("/channels/" + name + "/messages/" + name);
        Schema key = schema(message.at("/bindings/kafka/key"), api);
        Schema value = schema(message.path("payload"), api);

        assertThat(api.at("/channels/" + name + "/address").asText()).isEqualTo(topic.topicName());
        assertThat(records).isNotEmpty().allSatisfy(record -> {
            assertThat(key.validate(Json.MAPPER.writeValueAsString(record.key()), InputFormat.JSON))
                    .isEmpty();
            assertThat(value.validate(Topics.json(record.value()).toString(), InputFormat.JSON))
                    .isEmpty();
        });
    }

    private static void close(JsonNode node) {
        node.forEach(AsyncApi::close);
        if (node.has("required")) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
    }

    private static Schema schema(JsonNode part, JsonNode api) {
        ObjectNode schema = Json.MAPPER.createObjectNode();
        schema.putArray("allOf").add(part);
        schema.set("components", api.path("components"));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema.toString());
    }
}
