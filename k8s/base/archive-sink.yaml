apiVersion: apps/v1
kind: Deployment
metadata: { name: archive-sink }
spec:
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: archive-sink }
  template:
    metadata:
      labels: { app.kubernetes.io/name: archive-sink }
      annotations: { prometheus.io/port: "8483" }
    spec:
      initContainers:
        - name: folders
          image: localhost/sensorline/archive-sink
          volumeMounts: &folders
            - { name: data, subPath: archive-sink, mountPath: /data/archive-sink }
            - { name: data, subPath: metricas, mountPath: /data/metricas }
      containers:
        - name: main
          image: localhost/sensorline/archive-sink
          volumeMounts: *folders
          ports:
            - { name: http, containerPort: 8483 }
          resources:
            requests: { cpu: 200m, memory: 512Mi }
            limits: { memory: 1Gi }
      volumes:
        - name: settings
          secret: { secretName: settings-archive-sink, defaultMode: 0440 }
        - name: secrets
          secret: { secretName: archive-sink, defaultMode: 0440 }
