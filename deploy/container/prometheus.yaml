global:
  scrape_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: rivetrun
    static_configs:
      - targets: ["server:9450"]
