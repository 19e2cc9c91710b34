# Kafka on the Pis. `sensorline k8s init` adds the machines, their gateways, the settings and the secrets.
resources:
  - namespace.yaml
  - ../broker
  - priority-router.yaml
  - metadata-stream.yaml
  - archive-sink.yaml
components: [../pod]
