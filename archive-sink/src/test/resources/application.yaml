sensorline:
  zone: Europe/Madrid
