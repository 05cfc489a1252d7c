apiVersion: v1
kind: Namespace
metadata:
  name: tablee
  labels:
    pod-security.kubernetes.io/enforce: restricted
