# The targets are listed and not discovered, so that a program that is gone shows as down.
global: { scrape_interval: 15s, evaluation_interval: 15s }
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: sensorline
    scheme: https
    metrics_path: /q/metrics
    tls_config: { ca_file: ca.pem }
    authorization: { credentials_file: monitor.token }
    file_sd_configs:
      - files: [targets.json]
