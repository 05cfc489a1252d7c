apiVersion: apps/v1
kind: Deployment
metadata:
  name: market
  labels: &labels
    app.kubernetes.io/component: market
spec:
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: service
          args: [market]
          ports:
            - {name: grpc, containerPort: 50053}
          startupProbe:
            grpc: {port: 50053}
          livenessProbe:
            grpc: {port: 50053}
          readinessProbe:
            grpc: {port: 50053, service: ready}
          # Measured: see "Sizing" in docs/operating.md.
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: *labels}
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: *labels}
---
apiVersion: v1
kind: Service
metadata:
  name: market
  labels: &labels
    app.kubernetes.io/component: market
spec:
  clusterIP: None
  selector: *labels
  ports:
    - {name: grpc, port: 50053, targetPort: grpc}
    - {name: metrics, port: 9100, targetPort: metrics}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: market
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: market}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        # A replica is one event loop, so it is full at one core whatever it requests.
        target: {type: AverageValue, averageValue: 600m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: market
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: market
