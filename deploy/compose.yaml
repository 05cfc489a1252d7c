# Start it with `deploy/stack up`, which makes the passwords. See docs/operating.md.
name: tablee

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  logging:
    driver: json-file
    options: {max-size: 50m}

x-service: &service
  <<: *confined
  image: ${TABLEE_IMAGE:-localhost/tablee:local}
  pull_policy: never
  env_file: [settings.env]
  stop_grace_period: 30s

x-wiring: &wiring
  TABLEE_SECRET: ${TABLEE_SECRET:?run deploy/stack up}
  TABLEE_METRICS_PORT: "9100"

services:
  nginx:
    <<: *confined
    image: ${NGINX_IMAGE:-nginx:1.28-alpine}
    user: "101:101"
    entrypoint: [sh, -ec]
    command:
      - |
        sed -n 's/^nameserver \(.*\)/resolver \1 valid=2s ipv6=off;/p' /etc/resolv.conf | head -n 1 >/tmp/resolver.conf
        exec nginx -e stderr -c /etc/nginx/tablee/compose.conf
    # The nginx image's own stop signal would wait for every socket to close.
    stop_signal: SIGTERM
    volumes: ["./nginx:/etc/nginx/tablee:ro,z"]
    ports: ["${GAME_PORT:-8000}:8000"]

  gateway:
    <<: *service
    # The other three services run the image that is built here.
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [gateway]
    scale: ${GATEWAY_REPLICAS:-1}
    environment:
      <<: *wiring
      TABLEE_SESSION: session:50051
      # From .env. Without it, there is no operator's page.
      TABLEE_ADMIN_KEY: ${TABLEE_ADMIN_KEY:-}
      # Only this file's containers reach the gateway, and nginx overwrites what a client claims.
      TABLEE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # Docker's and Podman's own networks, which all players seem to come from behind a second
      # proxy or a rootless engine.
      TABLEE_SHARED_ADDRESSES: ${SHARED_ADDRESSES:-172.16.0.0/12,10.89.0.0/16}

  session:
    <<: *service
    command: [session]
    scale: ${SESSION_REPLICAS:-1}
    environment:
      <<: *wiring
      TABLEE_RULES: rules:50052
      TABLEE_MARKET: market:50053
      TABLEE_REDIS: redis://redis:6379
      # A backup in progress looks like a replica, and must not be waited for.
      TABLEE_REDIS_WAIT_REPLICAS: "0"
      TABLEE_REDIS_PASSWORD: ${REDIS_PASSWORD:?run deploy/stack up}

  rules:
    <<: *service
    command: [rules]
    scale: ${RULES_REPLICAS:-1}
    environment: *wiring

  market:
    <<: *service
    command: [market]
    scale: ${MARKET_REPLICAS:-1}
    environment: *wiring

  redis:
    <<: *confined
    image: ${REDIS_IMAGE:-redis:7.2-alpine}
    user: "999:999"
    entrypoint: [sh, -ec]
    command: ['exec redis-server /etc/tablee/redis.conf --requirepass "$$REDISCLI_AUTH"']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/stack up}
    volumes: ["./redis/redis.conf:/etc/tablee/redis.conf:ro,z", "redis:/data"]

  prometheus:
    <<: *confined
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    user: "65534:65534"
    entrypoint: [prometheus]
    command: [--config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    volumes: ["./prometheus:/etc/prometheus:ro,z", "prometheus:/prometheus"]
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]

  grafana:
    <<: *confined
    build: grafana
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/stack up}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/tablee-overview.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes: ["grafana:/var/lib/grafana"]
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]

volumes:
  redis:
  prometheus:
  grafana:
