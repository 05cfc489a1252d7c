# One replica of each service until load asks for more, and one Redis server.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tablee
resources:
  - ../../base
components:
  - ../../components/redis
patches:
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 3}
