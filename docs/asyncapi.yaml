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
    description: Every reading, exactly once. Skip the sensor sensorline:verify, whose readings "sensorline verify" and "sensorline bench" send.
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
  alarms:
    address: sensorline.alarms
    description: The state of each alarm. It is compacted, and a null value forgets its key.
    messages:
      alarms:
        bindings:
          kafka:
            key: { type: string, description: The alarm's id. }
        payload:
          $ref: "#/components/schemas/Alarm"

operations:
  sendReadings: { action: send, channel: { $ref: "#/channels/readings" } }
  sendPriority: { action: send, channel: { $ref: "#/channels/priority" } }
  sendMetadata: { action: send, channel: { $ref: "#/channels/metadata" } }
  sendRejected: { action: send, channel: { $ref: "#/channels/rejected" } }
  sendAlarms: { action: send, channel: { $ref: "#/channels/alarms" } }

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
      description: >-
        http, influx, i2c, simulated, verify, kafka or heartbeat; file: or import: and a file's name; mqtt: and a
        subscription's; or replay: and the first source.
    Sample:
      type: object
      required: [time, value]
      properties:
        time: { $ref: "#/components/schemas/Time" }
        value: { $ref: "#/components/schemas/Value" }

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
        timeUnverified: { const: true, description: "The gateway did not know the time, so this one is a broker's." }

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
            unsureClock:
              type: object
              description: Set while readings that take the gateway's time are held back.
              required: [why, heldLines]
              properties:
                why: { type: string }
                heldLines: { $ref: "#/components/schemas/Count" }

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
            dateOrder: { enum: [dmy, mdy, ymd] }
            urgent: { type: boolean }
            fold: { enum: [earlier, later], description: Which pass through the repeated hour its times belong to. }
            fragment: { enum: [overlong, continued, unfinished], description: Set if it is not a whole line. }
            timing:
              type: object
              description: Set if its time came from a clock that nothing vouched for.
              required: [state, boot]
              properties:
                state: { enum: [held, provisional, recovered, lost] }
                boot: { type: string, description: All times of one boot are wrong by the same amount. }
                uptimeMillis: { $ref: "#/components/schemas/Count" }
            options:
              type: object
              description: The options of formats.md, and under "found." what was worked out, such as the header.
              additionalProperties: { type: string }

    Alarm:
      type: object
      description: One excursion of one sensor under one rule. It is active while it has no end.
      required: [version, id, rule, sensor, gateway, metric, first, last, offset, heard, told]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        id: { type: string }
        rule: { type: string }
        sensor: { $ref: "#/components/schemas/Name" }
        gateway: { $ref: "#/components/schemas/Name" }
        metric: { $ref: "#/components/schemas/Name" }
        first: { $ref: "#/components/schemas/Sample" }
        last: { $ref: "#/components/schemas/Sample", description: "The latest urgent reading, when this was saved." }
        offset: { type: integer, description: Of that reading in the priority topic. }
        calm: { $ref: "#/components/schemas/Sample", description: A later reading that is inside the bounds. }
        heard: { $ref: "#/components/schemas/Time", description: When the notifier last saw a reading. }
        end:
          type: object
          required: [time, reason]
          properties:
            time: { $ref: "#/components/schemas/Time" }
            reason: { enum: [recovered, quiet, expired] }
        told: { enum: [nothing, start, end], description: The latest event that the webhook has taken. }
