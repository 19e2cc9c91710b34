apiVersion: apps/v1
kind: Deployment
metadata: { name: metadata-stream }
spec:
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: metadata-stream }
  template:
    metadata:
      labels: { app.kubernetes.io/name: metadata-stream }
      annotations: { prometheus.io/port: "8482" }
    spec:
      initContainers:
        - name: folders
          image: localhost/sensorline/metadata-stream
          volumeMounts: &folders
            - { name: data, subPath: metadata-stream, mountPath: /data/metadata-stream }
      containers:
        - name: main
          image: localhost/sensorline/metadata-stream
          volumeMounts: *folders
          ports:
            - { name: http, containerPort: 8482 }
          resources:
            requests: { cpu: 100m, memory: 224Mi }
            limits: { memory: 384Mi }
      volumes:
        - name: settings
          secret: { secretName: settings-metadata-stream, defaultMode: 0440 }
        - name: secrets
          secret: { secretName: metadata-stream, defaultMode: 0440 }
