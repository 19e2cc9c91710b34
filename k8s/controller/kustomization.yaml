# Controllers that run apart from the brokers: the same launcher, in another role.
resources: [../broker]
labels:
  - pairs: { app.kubernetes.io/name: controller }
    includeSelectors: true
patches:
  - target: { name: broker, kind: StatefulSet }
    patch: |
      - { op: replace, path: /metadata/name, value: controller }
      - { op: replace, path: /spec/serviceName, value: controller }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: SENSORLINE_BROKER_ROLE, value: controller } }
      - { op: replace, path: /spec/template/metadata/annotations/prometheus.io~1port, value: "8491" }
      - { op: replace, path: /spec/template/spec/containers/0/ports/0/containerPort, value: 8491 }
  - target: { name: broker, kind: PodDisruptionBudget }
    patch: |
      - { op: replace, path: /metadata/name, value: controller }
