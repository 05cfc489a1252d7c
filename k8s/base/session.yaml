apiVersion: apps/v1
kind: Deployment
metadata:
  name: session
  labels: &labels
    app.kubernetes.io/component: session
spec:
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: service
          args: [session]
          ports:
            - {name: grpc, containerPort: 50051}
          startupProbe:
            grpc: {port: 50051}
          livenessProbe:
            grpc: {port: 50051}
          readinessProbe:
            grpc: {port: 50051, service: ready}
          # Measured: see "Sizing" in docs/operating.md.
          resources:
            requests: {cpu: 200m, memory: 128Mi}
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
  name: session
  labels: &labels
    app.kubernetes.io/component: session
spec:
  clusterIP: None
  selector: *labels
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
    - {name: metrics, port: 9100, targetPort: metrics}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: session
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: session}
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
  name: session
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: session
