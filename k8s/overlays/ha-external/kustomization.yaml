# Two replicas or more of each service, on a Redis that is run elsewhere.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tablee
resources:
  - ../../base
  - network-policy.yaml
patches:
  - path: session.yaml
