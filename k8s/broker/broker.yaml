apiVersion: apps/v1
kind: StatefulSet
metadata: { name: broker }
spec:
  replicas: 3
  ordinals: { start: 1 }
  serviceName: broker
  # None is ready until all have started. An update still takes one at a time, and lets each catch up.
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: { app.kubernetes.io/name: broker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: broker }
      annotations: { prometheus.io/port: "8490" }
    spec:
      initContainers:
        - name: folders
          image: localhost/sensorline/broker
          volumeMounts:
            - { name: data, subPath: kafka, mountPath: /data/kafka }
      containers:
        - name: main
          image: localhost/sensorline/broker
          env:
            - name: SENSORLINE_BROKER_ID
              valueFrom: { fieldRef: { fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']" } }
          volumeMounts:
            - { name: data, subPath: kafka, mountPath: /data }
          ports:
            - { name: http, containerPort: 8490 }
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 448Mi }
      volumes:
        - name: settings
          secret: { secretName: settings-broker, defaultMode: 0440 }
        - name: secrets
          secret: { secretName: broker, defaultMode: 0440 }
  # Each claim has a volume waiting for it, which ties the pod to its machine.
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: data }
      spec:
        storageClassName: ""
        volumeMode: Filesystem
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 16Gi } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: broker }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: broker }
