# Only for a Pi that lists chips. Without a device plugin, only a privileged container may open a host's device; a
# mounted one would also keep the pod off a node with no bus. The gateway still runs as user 1000, with no capability
# and no way to gain one, so it can open only the devices of the i2c group and those that anybody can.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: { name: sensor-gateway }
      spec:
        template:
          spec:
            containers:
              - name: main
                # Kubernetes refuses allowPrivilegeEscalation: false here. This sets the same flag.
                command: [setpriv, --no-new-privs, /opt/sensorline/bin/sensorline-run, sensor-gateway]
                securityContext: { privileged: true, allowPrivilegeEscalation: null }
