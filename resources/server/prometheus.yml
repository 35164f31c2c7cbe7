# Scrapes "duelo-cli serve" on its default port:
#   prometheus --config.file=prometheus.yml --web.listen-address=127.0.0.1:9090
global:
  scrape_interval: 5s

scrape_configs:
  - job_name: duelo-arena
    static_configs:
      - targets: ["127.0.0.1:8080"]
