# Nothing passes but DNS, and: ingress controller -> gateway -> session -> rules and market.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {tablee/ingress: "true"}
      ports: [{port: 8000}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: session}
      ports: [{port: 50051}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: session
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: session}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: gateway}
      ports: [{port: 50051}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: rules}
      ports: [{port: 50052}]
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: market}
      ports: [{port: 50053}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rules
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: rules}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: session}
      ports: [{port: 50052}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: market
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: market}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: session}
      ports: [{port: 50053}]
