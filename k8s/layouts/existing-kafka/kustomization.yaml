# The services alone, round a Kafka that somebody else runs.
resources: [../../base]
patches:
  - target: { name: broker }
    patch: "{ $patch: delete, kind: any, metadata: { name: broker } }"
