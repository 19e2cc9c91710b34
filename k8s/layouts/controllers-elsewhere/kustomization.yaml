# Brokers on the Pis, and controllers on other machines.
resources: [../../base, ../../controller]
