apiVersion: apps/v1
kind: Deployment
metadata:
  name: rules
  labels: &labels
    app.kubernetes.io/component: rules
spec:
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: service
          args: [rules]
          ports:
            - {name: grpc, containerPort: 50052}
          startupProbe:
            grpc: {port: 50052}
          livenessProbe:
            grpc: {port: 50052}
          readinessProbe:
            grpc: {port: 50052, service: ready}
          # Measured: see "Sizing" in docs/operating.md.
          resources:
            requests: {cpu: 100m, memory: 96Mi}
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
  name: rules
  labels: &labels
    app.kubernetes.io/component: rules
spec:
  clusterIP: None
  selector: *labels
  ports:
    - {name: grpc, port: 50052, targetPort: grpc}
    - {name: metrics, port: 9100, targetPort: metrics}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rules
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: rules}
  minReplicas: 2
  maxReplicas: 10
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
  name: rules
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: rules
