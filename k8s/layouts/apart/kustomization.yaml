# Brokers on other machines than the Pis, and controllers apart from them.
resources: [../kafka-elsewhere, ../../controller]
