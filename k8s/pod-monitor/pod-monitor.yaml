apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: { name: sensorline }
spec:
  selector:
    matchLabels: { app.kubernetes.io/part-of: sensorline }
  podMetricsEndpoints:
    - port: http
      scheme: https
      path: /q/metrics
      tlsConfig: { ca: { secret: { name: monitor, key: ca.pem } } }
      authorization: { credentials: { name: monitor, key: monitor.token } }
      # The alerts go by these names.
      relabelings:
        - { sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_name], targetLabel: job, replacement: sensorline-$1 }
