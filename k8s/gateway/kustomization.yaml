# `sensorline k8s init` makes a copy for each Pi, which differs in its data folder, its secrets, its sensors and its right to the bus.
resources: [sensor-gateway.yaml]
components: [../pod]
