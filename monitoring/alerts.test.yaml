# promtool test rules monitoring/alerts.test.yaml
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: a few late urgent batches, and not one alone
    interval: 1m
    input_series:
      - { series: 'sensorline_delay_seconds_count{lane="express"}', values: 0+10x30 }
      - { series: 'sensorline_delay_seconds_bucket{lane="express", le="2.0"}', values: 0+10x9 99+10x9 198+9x10 }
    alert_rule_test:
      - { alertname: SensorlineUrgentLaneLate, eval_time: 12m, exp_alerts: [] }
      - alertname: SensorlineUrgentLaneLate
        eval_time: 22m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Urgent readings take over 2 s to reach the priority topic.
              runbook: docs/runbook.md#sensorlineurgentlanelate

  - name: a busy express lane with one late batch in a thousand
    interval: 1m
    input_series:
      - { series: 'sensorline_delay_seconds_count{lane="express"}', values: 0+10000x10 }
      - { series: 'sensorline_delay_seconds_bucket{lane="express", le="2.0"}', values: 0+9990x10 }
    alert_rule_test:
      - { alertname: SensorlineUrgentLaneLate, eval_time: 10m, exp_alerts: [] }

  - name: urgent readings wait in a spool, and then for a router
    interval: 1m
    input_series:
      - { series: 'sensorline_spool_oldest_age_seconds{lane="express"}', values: 2 60 0 }
      - { series: 'sensorline_spool_oldest_age_seconds{lane="ordinary"}', values: 600x2 }
      - { series: 'sensorline_fleet_lag_seconds{stage="fast-loop"}', values: 0 0 20 }
    alert_rule_test:
      - { alertname: SensorlineUrgentLaneStuck, eval_time: 0m, exp_alerts: [] }
      - alertname: SensorlineUrgentLaneStuck
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: critical, lane: express }
            exp_annotations:
              summary: Urgent readings have waited over 15 s, and are not through yet.
              runbook: docs/runbook.md#sensorlineurgentlanestuck
      - alertname: SensorlineUrgentLaneStuck
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, stage: fast-loop }
            exp_annotations:
              summary: Urgent readings have waited over 15 s, and are not through yet.
              runbook: docs/runbook.md#sensorlineurgentlanestuck

  - name: the main loop stops
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_lag_seconds{stage="main-loop"}', values: 0+60x20 }
    alert_rule_test:
      - { alertname: SensorlineRouterBehind, eval_time: 10m, exp_alerts: [] }
      - alertname: SensorlineRouterBehind
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Batches have waited over 5 minutes for a router.
              runbook: docs/runbook.md#sensorlinerouterbehind

  - name: the PC is off for a weekend, and stays off
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_lag_seconds{stage="archive-sink"}', values: 255600+60x100 }
    alert_rule_test:
      - { alertname: SensorlineArchiveBehind, eval_time: 60m, exp_alerts: [] }
      - alertname: SensorlineArchiveBehind
        eval_time: 100m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The archive is 3d 0h 40m 0s behind.
              runbook: docs/runbook.md#sensorlinearchivebehind

  - name: a sink that runs and does not keep up
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_lag_seconds{stage="archive-sink"}', values: 0+60x60 }
      - { series: 'sensorline_archive_readings_total', values: 5x60 }
    alert_rule_test:
      - { alertname: SensorlineArchiveBehind, eval_time: 40m, exp_alerts: [] }
      - alertname: SensorlineArchiveBehind
        eval_time: 60m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The archive is 1h 0m 0s behind.
              runbook: docs/runbook.md#sensorlinearchivebehind

  - name: rejects hold a steady share, and then treble
    interval: 1m
    input_series:
      - { series: 'sensorline_router_readings_total', values: 0+1000x200 }
      - { series: 'sensorline_router_rejects_total', values: 0+30x170 5200+100x29 }
    alert_rule_test:
      - { alertname: SensorlineRejectsRising, eval_time: 170m, exp_alerts: [] }
      - alertname: SensorlineRejectsRising
        eval_time: 195m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A growing share of lines is rejected.
              runbook: docs/runbook.md#sensorlinerejectsrising

  - name: a few rejects, and then nothing else, in a new installation
    interval: 1m
    input_series:
      - { series: 'sensorline_router_readings_total', values: 0x40 }
      - { series: 'sensorline_router_rejects_total', values: 0x5 3x14 10+10x19 }
    alert_rule_test:
      - { alertname: SensorlineRejectsRising, eval_time: 19m, exp_alerts: [] }
      - alertname: SensorlineRejectsRising
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A growing share of lines is rejected.
              runbook: docs/runbook.md#sensorlinerejectsrising

  - name: a gap
    interval: 1m
    input_series:
      - { series: 'sensorline_topic_gaps{instance="pc"}', values: 0 1 }
    alert_rule_test:
      - { alertname: SensorlineTopicGap, eval_time: 0m, exp_alerts: [] }
      - alertname: SensorlineTopicGap
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: critical, instance: pc }
            exp_annotations:
              summary: pc has stopped at records that are gone from their topic.
              runbook: docs/runbook.md#sensorlinetopicgap

  - name: one router stands by, and then both
    interval: 1m
    input_series:
      - { series: 'sensorline_notifier_active{instance="a"}', values: 1x9 0x10 }
      - { series: 'sensorline_notifier_active{instance="b"}', values: 0x20 }
    alert_rule_test:
      - { alertname: SensorlineNotificationsStuck, eval_time: 9m, exp_alerts: [] }
      - alertname: SensorlineNotificationsStuck
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Alarms are not reaching the webhook.
              runbook: docs/runbook.md#sensorlinenotificationsstuck

  - name: the webhook fails for a moment, and then for good
    interval: 1m
    input_series:
      - { series: 'sensorline_loop_working{loop="webhook"}', values: 0 0 1x7 0x10 }
    alert_rule_test:
      - { alertname: SensorlineNotificationsStuck, eval_time: 9m, exp_alerts: [] }
      - alertname: SensorlineNotificationsStuck
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Alarms are not reaching the webhook.
              runbook: docs/runbook.md#sensorlinenotificationsstuck

  - name: a router is down, and the PC is off
    interval: 1m
    input_series:
      - { series: 'up{job="sensorline-priority-router", instance="pi1"}', values: 1x9 0x10 }
      - { series: 'up{job="sensorline-archive-sink"}', values: 0x20 }
      - { series: 'up{job="node"}', values: 0x20 }
    alert_rule_test:
      - { alertname: SensorlineProgramDown, eval_time: 14m, exp_alerts: [] }
      - alertname: SensorlineProgramDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: sensorline-priority-router, instance: pi1 }
            exp_annotations:
              summary: pi1 does not answer Prometheus.
              runbook: docs/runbook.md#sensorlineprogramdown

  - name: a broker restarts, and later stays away
    interval: 1m
    input_series:
      - { series: 'sensorline_broker_under_replicated_partitions', values: 22 22 0x7 22x10 }
    alert_rule_test:
      - { alertname: SensorlineReplicaLost, eval_time: 6m, exp_alerts: [] }
      - alertname: SensorlineReplicaLost
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 22 partitions have a replica out of sync. One more fault stops writes.
              runbook: docs/runbook.md#sensorlinereplicalost

  - name: an election, and then no controller
    interval: 1m
    input_series:
      - { series: 'sensorline_broker_active_controller{instance="a"}', values: 1 0 0 0 0 0 }
      - { series: 'sensorline_broker_active_controller{instance="b"}', values: 0 0 1 1 0 0 }
    alert_rule_test:
      - { alertname: SensorlineQuorumLost, eval_time: 2m, exp_alerts: [] }
      - alertname: SensorlineQuorumLost
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The brokers take no writes. Gateways keep readings in their spools.
              runbook: docs/runbook.md#sensorlinequorumlost

  - name: partitions cannot be written, and then no broker answers
    interval: 1m
    input_series:
      - { series: 'sensorline_broker_under_min_isr_partitions', values: 0 3 3 0x4 }
      - { series: 'sensorline_broker_offline_partitions', values: 0x7 }
      - { series: 'sensorline_fleet_quorum', values: 1x4 0 0 }
    alert_rule_test:
      - alertname: SensorlineQuorumLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The brokers take no writes. Gateways keep readings in their spools.
              runbook: docs/runbook.md#sensorlinequorumlost
      - { alertname: SensorlineQuorumLost, eval_time: 4m, exp_alerts: [] }
      - alertname: SensorlineQuorumLost
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The brokers take no writes. Gateways keep readings in their spools.
              runbook: docs/runbook.md#sensorlinequorumlost

  - name: a short disk, first with all read
    interval: 1m
    input_series:
      - { series: 'sensorline_broker_disk_short', values: 1x30 }
      - { series: 'sensorline_fleet_lag_seconds{stage="archive-sink"}', values: 0x9 9000x20 }
    alert_rule_test:
      - { alertname: SensorlineUnreadDataFillingBrokers, eval_time: 9m, exp_alerts: [] }
      - alertname: SensorlineUnreadDataFillingBrokers
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: A broker is short of room, and holds records that have not been read.
              runbook: docs/runbook.md#sensorlineunreaddatafillingbrokers

  - name: three disks fill, a small one is steady, and a large one is far from full
    interval: 1m
    input_series:
      - { series: 'sensorline_broker_disk_free_bytes{instance="pi1"}', values: 2000000000-1000000x30 }
      - { series: 'sensorline_broker_disk_short{instance="pi2"}', values: 1x30 }
      - { series: 'sensorline_broker_disk_free_bytes{instance="pi3"}', values: 1500000000x30 }
      - { series: 'sensorline_broker_disk_free_bytes{instance="pi4"}', values: 9000000000-9000000x30 }
      - { series: 'sensorline_archive_disk_free_bytes{instance="pc"}', values: 1000000000x30 }
    alert_rule_test:
      - { alertname: SensorlineDiskFilling, eval_time: 10m, exp_alerts: [] }
      - alertname: SensorlineDiskFilling
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, instance: pi1 }
            exp_annotations:
              summary: The disk of pi1 is filling.
              runbook: docs/runbook.md#sensorlinediskfilling
          - exp_labels: { severity: warning, instance: pi2 }
            exp_annotations:
              summary: The disk of pi2 is filling.
              runbook: docs/runbook.md#sensorlinediskfilling
          - exp_labels: { severity: warning, instance: pc }
            exp_annotations:
              summary: The disk of pc is filling.
              runbook: docs/runbook.md#sensorlinediskfilling

  - name: a spool passes half its limit
    interval: 1m
    input_series:
      - { series: 'sensorline_spool_bytes{instance="pi1", lane="ordinary"}', values: 0+2x40 }
      - { series: 'sensorline_spool_limit_bytes{instance="pi1", lane="ordinary"}', values: 100x40 }
    alert_rule_test:
      - { alertname: SensorlineSpoolFilling, eval_time: 30m, exp_alerts: [] }
      - alertname: SensorlineSpoolFilling
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning, instance: pi1, lane: ordinary }
            exp_annotations:
              summary: The ordinary spool of pi1 is 80% full.
              runbook: docs/runbook.md#sensorlinespoolfilling

  - name: a gateway falls silent
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_gateway_silent{gateway="rpi1"}', values: 0x4 1x5 }
    alert_rule_test:
      - { alertname: SensorlineGatewaySilent, eval_time: 6m, exp_alerts: [] }
      - alertname: SensorlineGatewaySilent
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, gateway: rpi1 }
            exp_annotations:
              summary: Gateway rpi1 is silent.
              runbook: docs/runbook.md#sensorlinegatewaysilent

  - name: a sensor is silent for a moment, and then for good
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_sensor_silent{sensor="A87", gateway="rpi1"}', values: 1 1 stale _x7 1x10 }
    alert_rule_test:
      - { alertname: SensorlineSensorSilent, eval_time: 6m, exp_alerts: [] }
      - alertname: SensorlineSensorSilent
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, sensor: A87, gateway: rpi1 }
            exp_annotations:
              summary: Sensor A87 is silent.
              runbook: docs/runbook.md#sensorlinesensorsilent

  - name: a fleet starts empty, reports poorly but steadily, and then drops
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_reporting_ratio', values: NaN NaN 0.7x117 0.4x20 }
    alert_rule_test:
      - { alertname: SensorlineFleetShareDropped, eval_time: 110m, exp_alerts: [] }
      - alertname: SensorlineFleetShareDropped
        eval_time: 130m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Only 40% of the fleet is reporting.
              runbook: docs/runbook.md#sensorlinefleetsharedropped

  - name: a chip fails once, and then for good
    interval: 1m
    input_series:
      - { series: 'sensorline_gateway_chip_working{sensor="A87"}', values: 0 1x8 0x15 }
    alert_rule_test:
      - { alertname: SensorlineChipFault, eval_time: 15m, exp_alerts: [] }
      - alertname: SensorlineChipFault
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, sensor: A87 }
            exp_annotations:
              summary: The chip of sensor A87 gives no readings.
              runbook: docs/runbook.md#sensorlinechipfault

  - name: one clock is behind, one is unsure, and one is near enough
    interval: 1m
    input_series:
      - { series: 'sensorline_fleet_gateway_clock_skew_seconds{gateway="rpi1"}', values: -90x20 }
      - { series: 'sensorline_fleet_gateway_clock_skew_seconds{gateway="rpi2"}', values: 2x20 }
      - { series: 'sensorline_gateway_clock_sure{instance="pi3"}', values: 0x20 }
    alert_rule_test:
      - { alertname: SensorlineClockOff, eval_time: 10m, exp_alerts: [] }
      - alertname: SensorlineClockOff
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, gateway: rpi1 }
            exp_annotations:
              summary: The clock of rpi1 is off, or not known to be right.
              runbook: docs/runbook.md#sensorlineclockoff
          - exp_labels: { severity: warning, instance: pi3 }
            exp_annotations:
              summary: The clock of pi3 is off, or not known to be right.
              runbook: docs/runbook.md#sensorlineclockoff
