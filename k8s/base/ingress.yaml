# Any gateway serves any table, so no session affinity is needed. A controller must pass
# WebSockets and leave quiet ones open.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tablee
  annotations:
    nginx.ingress.kubernetes.io/proxy-read-timeout: "86400"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "86400"
    nginx.org/websocket-services: gateway
    nginx.org/proxy-read-timeout: 86400s
    haproxy.org/timeout-tunnel: 1d
spec:
  tls:
    - hosts: [games.example.org]
      secretName: tablee-tls
  rules:
    - host: games.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: gateway
                port: {name: http}
