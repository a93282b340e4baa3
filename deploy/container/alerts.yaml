groups:
  - name: rivetrun
    rules:
      - alert: RivetrunDown
        expr: up{job="rivetrun"} == 0
        for: 1m
        annotations:
          summary: The server does not answer.
      - alert: RivetrunTicksLate
        expr: histogram_quantile(0.99, rate(rivetrun_tick_lateness_seconds_bucket[5m])) > 0.016
        for: 5m
        annotations:
          summary: Ticks begin late. Lower max_rooms, or give the server more of the CPU.
      - alert: RivetrunSavesFailing
        expr: rivetrun_saves_failing == 1
        for: 1m
        annotations:
          summary: Progress cannot be saved. Look at the disk.
      - alert: RivetrunNearlyFull
        expr: rivetrun_rooms / rivetrun_max_rooms > 0.9
        for: 10m
        annotations:
          summary: Nine rooms in ten are taken.
