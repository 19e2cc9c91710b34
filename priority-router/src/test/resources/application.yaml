sensorline:
  zone: Europe/Madrid
  router:
    name: tested
  rules:
    overheating: { metric: Temperatura, above: 45 }
