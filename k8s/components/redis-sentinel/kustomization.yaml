# Goes after ../redis: a primary, two replicas and three sentinels, on three nodes or more.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - sentinel.yaml
  - addresses.yaml
  - budgets.yaml
  - network-policies.yaml
configMapGenerator:
  - name: redis-scripts
    files: [start-redis, start-sentinel]
  - name: settings
    behavior: merge
    literals:
      - TABLEE_REDIS_MODE=sentinel
      - TABLEE_REDIS=redis://sentinel-0:26379,sentinel-1:26379,sentinel-2:26379
patches:
  - path: redis.yaml
  - path: session.yaml
