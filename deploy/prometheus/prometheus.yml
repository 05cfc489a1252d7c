global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

# Dashboards and alerts rely on two labels: job="tablee", and service.
scrape_configs:
  - job_name: tablee
    dns_sd_configs:
      - names: [gateway, session, rules, market]
        type: A
        port: 9100
        refresh_interval: 5s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
