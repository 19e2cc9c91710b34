asyncapi: 3.0.0
info:
  title: Sensorline
  version: "1"
  description: >-
    The topics that users read. Every value is JSON in UTF-8, and later releases may add fields. Read with
    isolation.level=read_committed, or you will also see the records of aborted transactions.
  license:
    name: Apache-2.0
defaultContentType: application/json

channels:
  readings:
    address: sensorline.readings
    description: Every reading, exactly once. Skip the sensor sensorline:verify, whose readings "sensorline verify" sends.
    messages:
      readings:
        bindings:
          kafka:
            key:
              type: string
              description: The sensor, then the start of the event-time bucket. Split it at its last @.
              pattern: '^.+@\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$'
        payload:
          $ref: "#/components/schemas/Readings"
  priority:
    address: sensorline.priority
    description: Urgent readings, at once. After a fault one may repeat, with the same id.
    messages:
      priority:
        bindings:
          kafka:
            key: { type: string, description: The sensor. }
        payload:
          $ref: "#/components/schemas/Priority"
  metadata:
    address: sensorline.metadata
    description: What became of each batch, exactly once.
    messages:
      metadata:
        bindings:
          kafka:
            key: { type: string, description: The gateway. }
        payload:
          $ref: "#/components/schemas/Metadata"
  rejected:
    address: sensorline.rejected
    description: Input that could not be read, exactly once.
    messages:
      rejected:
        bindings:
          kafka:
            key: { type: string, description: The gateway. }
        payload:
          $ref: "#/components/schemas/Rejected"

operations:
  sendReadings: { action: send, channel: { $ref: "#/channels/readings" } }
  sendPriority: { action: send, channel: { $ref: "#/channels/priority" } }
  sendMetadata: { action: send, channel: { $ref: "#/channels/metadata" } }
  sendRejected: { action: send, channel: { $ref: "#/channels/rejected" } }

components:
  schemas:
    Version: { const: 1, description: The version of the record's format. }
    Name: { type: string, minLength: 1, maxLength: 256 }
    Count: { type: integer, minimum: 0 }
    Time:
      type: string
      description: ISO 8601, in UTC.
      pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z$'
    Value: { type: number, description: "With the digits that it was written with: 25, 25.50 or 1e3." }
    Field: { enum: [batch, line, sensor, time, metric, value] }
    Source:
      type: string
      description: "http, i2c, simulated, verify, kafka or heartbeat; or file: or import: and a file's name."

    Readings:
      type: object
      description: One batch's readings for the key, in order. Past 32 KB they go on in another record.
      required: [version, sensor, gateway, readings]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        sensor: { $ref: "#/components/schemas/Name" }
        gateway: { $ref: "#/components/schemas/Name" }
        readings:
          type: array
          minItems: 1
          items:
            type: object
            required: [time, metric, value]
            properties:
              time: { $ref: "#/components/schemas/Time" }
              seconds: { const: true, description: "The time was written with seconds, though they are 00." }
              metric: { $ref: "#/components/schemas/Name" }
              value: { $ref: "#/components/schemas/Value" }

    Priority:
      type: object
      required: [version, id, rule, rules, sensor, gateway, time, metric, value]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        id: { type: string, description: This reading's alone. Equal lines have different ids. }
        rule: { type: string, description: The first of the rules. }
        rules:
          type: array
          description: The rules that hold, sorted; or "priority" if none does, and it came by the priority endpoint; or "verify", for what that command sends.
          minItems: 1
          items: { type: string }
        sensor: { $ref: "#/components/schemas/Name" }
        gateway: { $ref: "#/components/schemas/Name" }
        time: { $ref: "#/components/schemas/Time" }
        metric: { $ref: "#/components/schemas/Name" }
        value: { $ref: "#/components/schemas/Value" }

    Metadata:
      type: object
      required: [version, batch, part, gateway, deviceType, firmware, source, sourceTopic, format, arrival, received,
                 rawSize, compressedSize, parsed, rejected, urgent, causes, parseMicros, outcome, sensors]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        batch: { type: string, description: "The batch's identity: the gateway's run, and a sequence number." }
        part:
          type: integer
          description: >-
            0. If the sensors do not fit in 900 KB, the rest follow in parts 1, 2 and so on, whose counts and sizes are
            all 0, so that sums over the topic are right.
        gateway: { $ref: "#/components/schemas/Name" }
        deviceType: { type: string }
        firmware: { type: string }
        source: { $ref: "#/components/schemas/Source" }
        sourceTopic: { enum: [sensorline.raw, sensorline.raw.express] }
        format: { type: string }
        arrival: { $ref: "#/components/schemas/Time", description: "At the gateway, by its clock." }
        received: { $ref: "#/components/schemas/Time", description: "At a broker, by its clock." }
        rawSize: { $ref: "#/components/schemas/Count" }
        compressedSize: { $ref: "#/components/schemas/Count" }
        firstTime: { $ref: "#/components/schemas/Time", description: The earliest event time. }
        lastTime: { $ref: "#/components/schemas/Time", description: The latest event time. }
        parsed: { $ref: "#/components/schemas/Count" }
        rejected: { $ref: "#/components/schemas/Count" }
        urgent: { $ref: "#/components/schemas/Count", description: How many of the parsed were urgent. }
        causes:
          type: object
          description: The rejects, counted by the field at fault.
          propertyNames: { $ref: "#/components/schemas/Field" }
          additionalProperties: { $ref: "#/components/schemas/Count" }
        parseMicros: { $ref: "#/components/schemas/Count" }
        outcome: { enum: [parsed, partial, rejected, empty], description: An empty batch carries a heartbeat alone. }
        sensors:
          type: array
          items:
            type: object
            required: [sensor, count, firstTime, lastTime, latest]
            properties:
              sensor: { $ref: "#/components/schemas/Name" }
              count: { $ref: "#/components/schemas/Count" }
              firstTime: { $ref: "#/components/schemas/Time" }
              lastTime: { $ref: "#/components/schemas/Time" }
              latest:
                type: array
                description: The newest value of each metric, for the first 64 metrics.
                items:
                  type: object
                  required: [metric, time, value]
                  properties:
                    metric: { $ref: "#/components/schemas/Name" }
                    time: { $ref: "#/components/schemas/Time" }
                    value: { $ref: "#/components/schemas/Value" }
        heartbeat:
          type: object
          required: [clock, intervalSeconds, spoolBytes, spoolLimit, sensors]
          properties:
            clock: { $ref: "#/components/schemas/Time", description: The gateway's own time. }
            intervalSeconds: { $ref: "#/components/schemas/Count" }
            spoolBytes: { $ref: "#/components/schemas/Count" }
            spoolLimit: { $ref: "#/components/schemas/Count" }
            sensors:
              type: array
              description: The gateway's I2C sensors.
              items:
                type: object
                required: [sensor, chip, intervalSeconds]
                properties:
                  sensor: { $ref: "#/components/schemas/Name" }
                  chip: { type: string }
                  intervalSeconds: { $ref: "#/components/schemas/Count" }
                  fault: { type: string, description: Why it gives no readings. }

    Rejected:
      type: object
      required: [version, gateway, source, batch, offset, length, continued, arrival, field, cause, text, context]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        gateway: { $ref: "#/components/schemas/Name" }
        source: { $ref: "#/components/schemas/Source" }
        batch: { type: string }
        offset: { $ref: "#/components/schemas/Count", description: Where its bytes start in the batch. }
        length: { $ref: "#/components/schemas/Count" }
        continued: { type: boolean, description: "More of a line too long for one record, and no reject of its own." }
        arrival: { $ref: "#/components/schemas/Time" }
        field: { $ref: "#/components/schemas/Field" }
        cause: { type: string, description: "The field, what was expected, and what was found." }
        text: { type: string, description: "As received, less its line end." }
        base64: { type: string, description: "The exact bytes, if they are not UTF-8." }
        context:
          type: object
          description: How it was to be read.
          required: [source, format, zone, dateOrder, urgent]
          properties:
            source: { $ref: "#/components/schemas/Source" }
            format: { type: string }
            zone: { type: string }
            dateOrder: { enum: [dmy, mdy] }
            urgent: { type: boolean }
            fold: { enum: [earlier, later], description: Which pass through the repeated hour its times belong to. }
            fragment: { enum: [overlong, continued, unfinished], description: Set if it is not a whole line. }
