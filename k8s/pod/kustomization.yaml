# What all of Sensorline's pods have in common.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: pod.yaml
    target: { kind: Deployment|StatefulSet|DaemonSet }
  - path: folders.yaml
    target: { kind: Deployment|StatefulSet|DaemonSet, name: broker|sensor-gateway|metadata-stream|archive-sink }
