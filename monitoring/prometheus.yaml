# For a local installation on its default ports: prometheus --config.file=monitoring/prometheus.yaml
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: sensorline-sensor-gateway
    metrics_path: /q/metrics
    static_configs: [{ targets: ["127.0.0.1:8480"] }]
  - job_name: sensorline-priority-router
    metrics_path: /q/metrics
    static_configs: [{ targets: ["127.0.0.1:8481"] }]
  - job_name: sensorline-metadata-stream
    metrics_path: /q/metrics
    static_configs: [{ targets: ["127.0.0.1:8482"] }]
  - job_name: sensorline-archive-sink
    metrics_path: /q/metrics
    static_configs: [{ targets: ["127.0.0.1:8483"] }]
  - job_name: sensorline-broker
    metrics_path: /q/metrics
    static_configs: [{ targets: ["127.0.0.1:8490", "127.0.0.1:8491", "127.0.0.1:8492"] }]
