sensorline:
  zone: Europe/Madrid
  demo: true
  rules:
    overheating: { metric: Temperatura, above: 45 }
  gateway:
    name: rpi1
    heartbeat-interval: 1s
    clock: { trust: always }
    sensors:
      S1: { chip: bme280, simulated: true, interval: 1s }
      absent: { chip: bme280, bus: 250, interval: 1s }
