# Tells Kustomize where a PodMonitor names a Secret, since it adds a hash to that name.
nameReference:
  - kind: Secret
    fieldSpecs:
      - { kind: PodMonitor, path: spec/podMetricsEndpoints/tlsConfig/ca/secret/name }
      - { kind: PodMonitor, path: spec/podMetricsEndpoints/authorization/credentials/name }
