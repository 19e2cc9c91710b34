apiVersion: apps/v1
kind: Deployment
metadata: { name: prometheus }
spec:
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: prometheus }
  template:
    metadata:
      labels: { app.kubernetes.io/name: prometheus }
    spec:
      hostNetwork: true
      dnsPolicy: Default
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        fsGroup: 65534
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          image: prom/prometheus:v3.5.0
          args:
            - --config.file=/etc/prometheus/prometheus.yaml
            - --storage.tsdb.path=/prometheus
            - --storage.tsdb.retention.size=4GB
            # It has no password, and holds sensors' values.
            - --web.listen-address=127.0.0.1:9090
          volumeMounts:
            - { name: config, mountPath: /etc/prometheus, readOnly: true }
            - { name: data, mountPath: /prometheus }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          readinessProbe:
            httpGet: { host: 127.0.0.1, port: 9090, path: /-/ready }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 1Gi }
      volumes:
        - name: config
          projected:
            defaultMode: 0440
            sources:
              - configMap: { name: prometheus }
              - configMap: { name: alerts }
              - configMap: { name: targets }
              - secret: { name: monitor }
        - name: data
          persistentVolumeClaim: { claimName: prometheus }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: prometheus }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 5Gi } }
