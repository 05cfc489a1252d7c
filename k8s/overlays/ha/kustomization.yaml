# Two replicas or more of each service, and Redis behind Sentinel.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tablee
resources:
  - ../../base
components:
  - ../../components/redis
  - ../../components/redis-sentinel
