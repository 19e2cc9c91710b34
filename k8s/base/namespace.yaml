apiVersion: v1
kind: Namespace
metadata:
  name: sensorline
  # The stricter levels forbid the host's network and folders.
  labels: { pod-security.kubernetes.io/enforce: privileged }
