# A server, and a Prometheus that watches it:
#   RIVETRUN_PUBLIC_HOST=play.example.org docker compose -f deploy/container/compose.yaml up -d
name: rivetrun

services:
  server:
    image: rivetrun-server
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    restart: unless-stopped
    ports:
      - "4450:4450/udp"
    environment:
      RIVETRUN_PUBLIC_HOST: ${RIVETRUN_PUBLIC_HOST:?give the name or address by which players reach this machine}
      RIVETRUN_PASSWORD: ${RIVETRUN_PASSWORD:-}
      RIVETRUN_MOTD: ${RIVETRUN_MOTD:-}
      # Not published, so only Prometheus and this machine reach it.
      RIVETRUN_METRICS: 0.0.0.0:9450
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      # Each room keeps its recording open.
      nofile: 65536
    logging:
      driver: local

  prometheus:
    image: prom/prometheus:v2.42.0
    restart: unless-stopped
    ports:
      - "127.0.0.1:9090:9090"
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - metrics:/prometheus

volumes:
  data:
  metrics:
