# Each alert has a runbook in docs/operating.md, and tests in alerts_test.yml.
groups:
  - name: tablee
    rules:
      - alert: TableeServiceDown
        # A stopped container leaves DNS, and so has no `up` at all.
        expr: >
          max by (job, service) (up{job="tablee"}) == 0
          or absent(up{job="tablee", service="gateway"})
          or absent(up{job="tablee", service="session"})
          or absent(up{job="tablee", service="rules"})
          or absent(up{job="tablee", service="market"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.service }} is running.

      - alert: TableePeerUnreachable
        expr: min by (service, peer) (tablee_replicas_ready{job="tablee"}) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: A replica of {{ $labels.service }} reaches no replica of {{ $labels.peer }}.

      - alert: TableeStoreFailing
        expr: sum(rate(tablee_store_errors_total{job="tablee"}[1m])) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The store keeps failing.

      - alert: TableeMovesUnavailable
        expr: >
          sum(rate(tablee_refusals_total{job="tablee", code="unavailable"}[1m]))
          / sum(rate(tablee_move_seconds_count{job="tablee"}[1m])) > 0.02
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: More than 2 requests per 100 moves are answered `unavailable`.

      - alert: TableeFaults
        expr: sum by (service) (increase(tablee_faults_total{job="tablee"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A bug raised an exception in {{ $labels.service }}.

      - alert: TableeSlowMoves
        expr: >
          histogram_quantile(0.99, sum by (le) (rate(tablee_move_seconds_bucket{job="tablee"}[5m])))
          > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 1% of moves take over half a second.

      - alert: TableeReplicaBusy
        expr: rate(process_cpu_seconds_total{job="tablee"}[5m]) > 0.85
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A replica of {{ $labels.service }} is using nearly a whole core.

      - alert: TableeQueueFilling
        expr: tablee_queue_depth{job="tablee"} / tablee_queue_limit{job="tablee"} > 0.5
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.hop }} queue of {{ $labels.service }} is over half full.

      - alert: TableeOutOfFiles
        expr: process_open_fds{job="tablee"} / process_max_fds{job="tablee"} > 0.8
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: A replica of {{ $labels.service }} is near its limit of open files.
