# What the four Deployments have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  # Cluster DNS may cache for 30 s and callers ask every 5 s: a new replica is then in use before
  # an old one goes.
  minReadySeconds: 40
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    spec:
      automountServiceAccountToken: false
      # A Service named tablee would otherwise set TABLEE_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: service
          image: tablee
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: TABLEE_SECRET
              valueFrom:
                secretKeyRef: {name: tablee, key: secret}
            # The pod's own address has the same IP version as the one that Prometheus is given.
            - name: TABLEE_METRICS_HOST
              valueFrom:
                fieldRef: {fieldPath: status.podIP}
          ports:
            - {name: metrics, containerPort: 9100}
          startupProbe: {periodSeconds: 1, failureThreshold: 60}
          livenessProbe: {periodSeconds: 10, timeoutSeconds: 5}
          readinessProbe: {periodSeconds: 5, timeoutSeconds: 4}
          lifecycle:
            # Goes on serving until the ingress controller has dropped it; SIGTERM then drains it.
            preStop:
              sleep: {seconds: 10}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
