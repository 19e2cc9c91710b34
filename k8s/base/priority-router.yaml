apiVersion: apps/v1
kind: Deployment
metadata: { name: priority-router }
spec:
  # Each takes its machine's port, so the two never share a Pi.
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: priority-router }
  template:
    metadata:
      labels: { app.kubernetes.io/name: priority-router }
      annotations: { prometheus.io/port: "8481" }
    spec:
      containers:
        - name: main
          image: localhost/sensorline/priority-router
          env:
            - name: SENSORLINE_ROUTER_NAME
              valueFrom: { fieldRef: { fieldPath: spec.nodeName } }
          ports:
            - { name: http, containerPort: 8481 }
          resources:
            requests: { cpu: 200m, memory: 224Mi }
            limits: { memory: 448Mi }
      volumes:
        - name: settings
          secret: { secretName: settings-priority-router, defaultMode: 0440 }
        - name: secrets
          secret: { secretName: priority-router, defaultMode: 0440 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: priority-router }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: priority-router }
