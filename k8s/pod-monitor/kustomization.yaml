# For a cluster that has the Prometheus Operator.
resources: [pod-monitor.yaml]
configurations: [secret-names.yaml]
