package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Holds records to docs/asyncapi.yaml, more strictly than that holds users: a field that it does not describe fails. */
final class AsyncApi {
    private AsyncApi() {}

    static void assertDescribes(Topic topic, List<ConsumerRecord<String, byte[]>> records) throws IOException {
        JsonNode api = new YAMLMapper()
                .readTree(Sensorline.CHECKOUT.resolve("docs/asyncapi.yaml").toFile());
        close(api);
        String name = topic.name().toLowerCase(Locale.ROOT);
        JsonNode message = api.at("/channels/" + name + "/messages/" + name);
        JsonSchema key = schema(message.at("/bindings/kafka/key"), api);
        JsonSchema value = schema(message.path("payload"), api);

        assertThat(api.at("/channels/" + name + "/address").asText()).isEqualTo(topic.topicName());
        assertThat(records).isNotEmpty().allSatisfy(record -> {
            assertThat(key.validate(Json.MAPPER.valueToTree(record.key()))).isEmpty();
            assertThat(value.validate(Topics.json(record.value()))).isEmpty();
        });
    }

    private static void close(JsonNode node) {
        node.forEach(AsyncApi::close);
        if (node.has("required")) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
    }

    private static JsonSchema schema(JsonNode part, JsonNode api) {
        ObjectNode schema = Json.MAPPER.createObjectNode();
        schema.putArray("allOf").add(part);
        schema.set("components", api.path("components"));
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(schema);
    }
}
