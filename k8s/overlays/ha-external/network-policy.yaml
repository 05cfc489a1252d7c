# Add a `to` with your Redis's addresses, and its port if it is another.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: session-to-redis
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: session}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 6379}, {port: 6380}, {port: 26379}]
