# The kubelet makes a host's folders as root. This hands the pod's own to user 1000, and can do nothing else.
apiVersion: apps/v1
kind: Deployment
metadata: { name: every }
spec:
  template:
    spec:
      initContainers:
        - name: folders
          imagePullPolicy: IfNotPresent
          command: [sh, -c, "chown --from=0 1000:1000 /data/*"]
          securityContext:
            runAsNonRoot: false
            runAsUser: 0
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL], add: [CHOWN] }
