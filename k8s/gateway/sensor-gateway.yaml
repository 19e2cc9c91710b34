apiVersion: apps/v1
kind: DaemonSet
metadata: { name: sensor-gateway }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: sensor-gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: sensor-gateway }
      annotations: { prometheus.io/port: "8480" }
    spec:
      initContainers:
        - name: folders
          image: localhost/sensorline/sensor-gateway
          volumeMounts:
            - { name: data, subPath: sensor-gateway, mountPath: /data/sensor-gateway }
            - { name: data, subPath: metricas, mountPath: /data/metricas }
      containers:
        - name: main
          image: localhost/sensorline/sensor-gateway
          env:
            - name: SENSORLINE_GATEWAY_NAME
              valueFrom: { fieldRef: { fieldPath: spec.nodeName } }
            - { name: QUARKUS_CONFIG_LOCATIONS, value: /etc/sensorline/own/sensors.yaml }
          volumeMounts:
            - { name: data, subPath: sensor-gateway, mountPath: /data/sensor-gateway }
            - { name: data, subPath: metricas, mountPath: /data/metricas, readOnly: true }
            - { name: sensors, mountPath: /etc/sensorline/own, readOnly: true }
          ports:
            - { name: http, containerPort: 8480 }
          resources:
            requests: { cpu: 200m, memory: 192Mi }
            limits: { memory: 320Mi }
      volumes:
        - name: settings
          secret: { secretName: settings-sensor-gateway, defaultMode: 0440 }
