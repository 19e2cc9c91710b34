# The alerts, for the Prometheus of k8s/prometheus.
configMapGenerator:
  - name: alerts
    files: [alerts.yaml]
