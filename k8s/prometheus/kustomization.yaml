# Prometheus on the PC, with Sensorline's alerts.
resources: [deployment.yaml, ../../monitoring]
configMapGenerator:
  - name: prometheus
    files: [prometheus.yaml]
