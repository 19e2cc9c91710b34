# Prometheus's alert rules. Each has cases in alerts.test.yaml and an entry in docs/runbook.md.
groups:
  - name: sensorline-flow
    rules:
      - alert: SensorlineUrgentLaneLate
        # More than one batch in a hundred, and more than one in all, took over 2 s.
        expr: |
          sum(increase(sensorline_delay_seconds_count{lane="express"}[5m]))
            - sum(increase(sensorline_delay_seconds_bucket{lane="express", le=~"2|2.0"}[5m]))
          > clamp_min(0.01 * sum(increase(sensorline_delay_seconds_count{lane="express"}[5m])), 1.5)
        labels: { severity: critical }
        annotations:
          summary: Urgent readings take over 2 s to reach the priority topic.
          runbook: docs/runbook.md#sensorlineurgentlanelate

      - alert: SensorlineUrgentLaneStuck
        # A batch that never arrives is in no histogram.
        expr: |
          sensorline_spool_oldest_age_seconds{lane="express"} > 15
          or sensorline_fleet_lag_seconds{stage="fast-loop"} > 15
        labels: { severity: critical }
        annotations:
          summary: Urgent readings have waited over 15 s, and are not through yet.
          runbook: docs/runbook.md#sensorlineurgentlanestuck

      - alert: SensorlineRouterBehind
        expr: max(sensorline_fleet_lag_seconds{stage="main-loop"}) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Batches have waited over 5 minutes for a router.
          runbook: docs/runbook.md#sensorlinerouterbehind

      - alert: SensorlineArchiveBehind
        # The PC may be off for a weekend, but a sink that runs should keep up.
        expr: |
          max(sensorline_fleet_lag_seconds{stage="archive-sink"}) > 3 * 86400
          or (max(sensorline_fleet_lag_seconds{stage="archive-sink"}) > 900 and on() sensorline_archive_readings_total)
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The archive is {{ $value | humanizeDuration }} behind.
          runbook: docs/runbook.md#sensorlinearchivebehind

      - alert: SensorlineRejectsRising
        # At least ten lines, one in a hundred, and twice the share of the day before, which may be none.
        expr: |
          sum(increase(sensorline_router_rejects_total[15m])) >= 10
          and
          sum(increase(sensorline_router_rejects_total[15m])) / clamp_min(sum(increase(sensorline_router_readings_total[15m])), 1)
          > clamp_min(
              2 * sum(increase(sensorline_router_rejects_total[1d] offset 1h))
                / clamp_min(sum(increase(sensorline_router_readings_total[1d] offset 1h)), 1)
              or vector(0),
              0.01)
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A growing share of lines is rejected.
          runbook: docs/runbook.md#sensorlinerejectsrising

      - alert: SensorlineTopicGap
        expr: sensorline_topic_gaps > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has stopped at records that are gone from their topic."
          runbook: docs/runbook.md#sensorlinetopicgap

      - alert: SensorlineNotificationsStuck
        expr: |
          max(sensorline_notifier_active) == 0
          or min(sensorline_loop_working{loop=~"notifier|webhook"}) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Alarms are not reaching the webhook.
          runbook: docs/runbook.md#sensorlinenotificationsstuck

      - alert: SensorlineProgramDown
        # The PC is allowed to be off.
        expr: up{job=~"sensorline.*", job!~".*archive-sink"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer Prometheus."
          runbook: docs/runbook.md#sensorlineprogramdown

  - name: sensorline-storage
    rules:
      - alert: SensorlineReplicaLost
        expr: max(sensorline_broker_under_replicated_partitions) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} partitions have a replica out of sync. One more fault stops writes."
          runbook: docs/runbook.md#sensorlinereplicalost

      - alert: SensorlineQuorumLost
        # The brokers' own counts of partitions stand still without a quorum.
        expr: |
          max(sensorline_broker_active_controller) == 0
          or max(sensorline_broker_under_min_isr_partitions + sensorline_broker_offline_partitions) > 0
          or min(sensorline_fleet_quorum) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The brokers take no writes. Gateways keep readings in their spools.
          runbook: docs/runbook.md#sensorlinequorumlost

      - alert: SensorlineUnreadDataFillingBrokers
        # On a short disk, all that has been read is trimmed at once.
        expr: max(sensorline_broker_disk_short) == 1 and max(sensorline_fleet_lag_seconds) > 600
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A broker is short of room, and holds records that have not been read.
          runbook: docs/runbook.md#sensorlineunreaddatafillingbrokers

      - alert: SensorlineDiskFilling
        # A broker fills for as long as it keeps records, so its trend counts only near the end.
        expr: |
          sensorline_broker_disk_short == 1
          or (sensorline_broker_disk_free_bytes < 2 * 2^30 and predict_linear(sensorline_broker_disk_free_bytes[6h], 2 * 86400) < 0)
          or sensorline_archive_disk_free_bytes < 2 * 2^30
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The disk of {{ $labels.instance }} is filling.
          runbook: docs/runbook.md#sensorlinediskfilling

      - alert: SensorlineSpoolFilling
        expr: sensorline_spool_bytes / sensorline_spool_limit_bytes > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.lane }} spool of {{ $labels.instance }} is {{ $value | humanizePercentage }} full.
          runbook: docs/runbook.md#sensorlinespoolfilling

  - name: sensorline-fleet
    rules:
      - alert: SensorlineGatewaySilent
        expr: max by (gateway) (sensorline_fleet_gateway_silent) == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Gateway {{ $labels.gateway }} is silent.
          runbook: docs/runbook.md#sensorlinegatewaysilent

      - alert: SensorlineSensorSilent
        expr: max by (sensor, gateway) (sensorline_fleet_sensor_silent) == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Sensor {{ $labels.sensor }} is silent.
          runbook: docs/runbook.md#sensorlinesensorsilent

      - alert: SensorlineFleetShareDropped
        # The comparison with 0 leaves out NaN, the share of a fleet with no sensors.
        expr: |
          max(sensorline_fleet_reporting_ratio)
          < avg_over_time((max(sensorline_fleet_reporting_ratio) >= 0)[6h:5m]) - 0.2
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Only {{ $value | humanizePercentage }} of the fleet is reporting.
          runbook: docs/runbook.md#sensorlinefleetsharedropped

      - alert: SensorlineChipFault
        expr: sensorline_gateway_chip_working == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The chip of sensor {{ $labels.sensor }} gives no readings.
          runbook: docs/runbook.md#sensorlinechipfault

      - alert: SensorlineClockOff
        expr: abs(sensorline_fleet_gateway_clock_skew_seconds) > 30 or sensorline_gateway_clock_sure == 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The clock of {{ or $labels.gateway $labels.instance }} is off, or not known to be right.
          runbook: docs/runbook.md#sensorlineclockoff
