resources: [broker.yaml]
components: [../pod]
