# promtool test rules deploy/prometheus/alerts_test.yml
rule_files: [alerts.yml]
evaluation_interval: 15s

tests:
  - name: a service is down once all its replicas fail or vanish, for a minute
    interval: 15s
    input_series:
      - {series: 'up{job="tablee", service="gateway", instance="a"}', values: 1x40}
      - {series: 'up{job="tablee", service="gateway", instance="b"}', values: 0x40}
      - {series: 'up{job="tablee", service="session"}', values: 1x8 0x2 1x30}
      - {series: 'up{job="tablee", service="rules"}', values: 1x8 0x32}
      - {series: 'up{job="tablee", service="market"}', values: 1x8 0 stale}
    alert_rule_test:
      - {alertname: TableeServiceDown, eval_time: 3m}
      - alertname: TableeServiceDown
        eval_time: 3m15s
        exp_alerts:
          - exp_labels: {severity: critical, job: tablee, service: rules}
            exp_annotations: {summary: No replica of rules is running.}
          - exp_labels: {severity: critical, job: tablee, service: market}
            exp_annotations: {summary: No replica of market is running.}

  - name: one caller that is cut off is enough
    interval: 15s
    input_series:
      - {series: 'tablee_replicas_ready{job="tablee", service="session", peer="rules", instance="a"}', values: 2x40}
      - {series: 'tablee_replicas_ready{job="tablee", service="session", peer="rules", instance="b"}', values: 0x40}
      - {series: 'tablee_replicas_ready{job="tablee", service="session", peer="market", instance="a"}', values: 1x40}
    alert_rule_test:
      - {alertname: TableePeerUnreachable, eval_time: 1m}
      - alertname: TableePeerUnreachable
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, service: session, peer: rules}
            exp_annotations: {summary: A replica of session reaches no replica of rules.}

  - name: a failover's burst of store errors is let pass, and an outage is not
    interval: 15s
    input_series:
      - {series: 'tablee_store_errors_total{job="tablee"}', values: 0x4 300x19 300+5x20}
    alert_rule_test:
      - {alertname: TableeStoreFailing, eval_time: 2m}
      - {alertname: TableeStoreFailing, eval_time: 4m}
      - alertname: TableeStoreFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: The store keeps failing.}

  - name: players' own mistakes are not unavailability
    interval: 15s
    input_series:
      - {series: 'tablee_move_seconds_count{job="tablee"}', values: 0+100x60}
      - {series: 'tablee_refusals_total{job="tablee", code="illegal"}', values: 0+50x60}
      - {series: 'tablee_refusals_total{job="tablee", code="unavailable"}', values: 0+1x29 30+3x30}
    alert_rule_test:
      - {alertname: TableeMovesUnavailable, eval_time: 7m}
      - alertname: TableeMovesUnavailable
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: More than 2 requests per 100 moves are answered `unavailable`.}

  - name: a single fault is told, then forgotten
    interval: 1m
    input_series:
      - {series: 'tablee_faults_total{job="tablee", service="rules"}', values: 0x4 1x20}
    alert_rule_test:
      - {alertname: TableeFaults, eval_time: 4m}
      - alertname: TableeFaults
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: rules}
            exp_annotations: {summary: A bug raised an exception in rules.}
      - {alertname: TableeFaults, eval_time: 20m}

  - name: moves are slow past one in a hundred
    interval: 1m
    input_series:
      - {series: 'tablee_move_seconds_bucket{job="tablee", le="0.5"}', values: 0+995x19 19900+980x20}
      - {series: 'tablee_move_seconds_bucket{job="tablee", le="1.0"}', values: 0+1000x40}
      - {series: 'tablee_move_seconds_bucket{job="tablee", le="+Inf"}', values: 0+1000x40}
    alert_rule_test:
      - {alertname: TableeSlowMoves, eval_time: 19m}
      - alertname: TableeSlowMoves
        eval_time: 38m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: More than 1% of moves take over half a second.}

  - name: only what is nearly full is told
    interval: 1m
    input_series:
      - {series: 'process_cpu_seconds_total{job="tablee", service="rules"}', values: 0+48x20}
      - {series: 'process_cpu_seconds_total{job="tablee", service="session"}', values: 0+54x20}
      - {series: 'tablee_queue_depth{job="tablee", service="session", hop="rules"}', values: 2400x20}
      - {series: 'tablee_queue_limit{job="tablee", service="session", hop="rules"}', values: 5000x20}
      - {series: 'tablee_queue_depth{job="tablee", service="session", hop="store"}', values: 2600x20}
      - {series: 'tablee_queue_limit{job="tablee", service="session", hop="store"}', values: 5000x20}
      - {series: 'process_open_fds{job="tablee", service="session"}', values: 800x20}
      - {series: 'process_max_fds{job="tablee", service="session"}', values: 1024x20}
      - {series: 'process_open_fds{job="tablee", service="gateway"}', values: 840x20}
      - {series: 'process_max_fds{job="tablee", service="gateway"}', values: 1024x20}
    alert_rule_test:
      - alertname: TableeReplicaBusy
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: tablee, service: session}
            exp_annotations: {summary: A replica of session is using nearly a whole core.}
      - alertname: TableeQueueFilling
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: tablee, service: session, hop: store}
            exp_annotations: {summary: The store queue of session is over half full.}
      - alertname: TableeOutOfFiles
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: tablee, service: gateway}
            exp_annotations: {summary: A replica of gateway is near its limit of open files.}
