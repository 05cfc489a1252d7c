apiVersion: apps/v1
kind: Deployment
metadata:
  name: session
spec:
  template:
    spec:
      containers:
        - name: service
          env:
            - name: TABLEE_REDIS_SENTINEL_PASSWORD
              valueFrom:
                secretKeyRef: {name: tablee, key: redis-password}
