# Servers and sentinels all talk to each other, and the session service to both.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis-sentinel
spec:
  podSelector: &members
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [redis, sentinel]}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: *members
        - podSelector:
            matchLabels: {app.kubernetes.io/component: session}
      ports: [{port: 6379}, {port: 26379}]
  egress:
    - to:
        - podSelector: *members
      ports: [{port: 6379}, {port: 26379}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: session-to-sentinel
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: session}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: sentinel}
      ports: [{port: 26379}]
