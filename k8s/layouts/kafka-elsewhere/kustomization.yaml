# Brokers, each with its controller, on machines that have more memory than a Pi.
resources: [../../base]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: { name: broker }
      spec:
        template:
          spec:
            containers:
              - name: main
                args: [-Xmx512m, -Xms256m, -Xmn128m, -XX:TieredStopAtLevel=4]
                resources:
                  requests: { memory: 768Mi }
                  limits: { memory: 2Gi }
