apiVersion: 1
providers:
  - name: tablee
    folder: Tablée
    type: file
    options:
      path: /etc/grafana/dashboards
