apiVersion: apps/v1
kind: Deployment
metadata: { name: every }
spec:
  template:
    metadata:
      labels: { app.kubernetes.io/part-of: sensorline }
      annotations: { prometheus.io/scrape: "true", prometheus.io/scheme: https, prometheus.io/path: /q/metrics }
    spec:
      # Programs find each other by their machines' addresses, and so need neither DNS nor the API server.
      hostNetwork: true
      dnsPolicy: Default
      enableServiceLinks: false
      automountServiceAccountToken: false
      # A pod has nowhere else to go. It stays on a machine that is off, and starts with it.
      tolerations:
        - { key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute }
        - { key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute }
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          imagePullPolicy: IfNotPresent
          terminationMessagePolicy: FallbackToLogsOnError
          envFrom:
            - configMapRef: { name: site }
          env:
            - { name: SENSORLINE_DIR, value: /data }
            - { name: SENSORLINE_SECURITY_DIR, value: /etc/sensorline/secrets }
          volumeMounts:
            - { name: settings, mountPath: /etc/sensorline/config, readOnly: true }
            - { name: secrets, mountPath: /etc/sensorline/secrets, readOnly: true }
            - { name: tmp, mountPath: /tmp }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          # Ten minutes to start, for a Pi that loads three JVMs from its card at once; then two minutes to answer.
          startupProbe:
            httpGet: { scheme: HTTPS, port: http, path: /q/health/live }
            periodSeconds: 3
            timeoutSeconds: 10
            failureThreshold: 200
          livenessProbe:
            httpGet: { scheme: HTTPS, port: http, path: /q/health/live }
            periodSeconds: 20
            timeoutSeconds: 15
            failureThreshold: 6
          readinessProbe:
            httpGet: { scheme: HTTPS, port: http, path: /q/health/ready }
            periodSeconds: 5
            timeoutSeconds: 10
      volumes:
        - name: tmp
          emptyDir: {}
