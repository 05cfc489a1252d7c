apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: sentinel
spec:
  serviceName: sentinel
  replicas: 3
  podManagementPolicy: Parallel
  selector:
    matchLabels: &labels
      app.kubernetes.io/component: sentinel
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: sentinel
          image: redis:7.2-alpine
          command: [sh, /etc/scripts/start-sentinel]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: tablee, key: redis-password}
          ports:
            - {name: sentinel, containerPort: 26379}
          readinessProbe:
            exec:
              command: [sh, -c, "redis-cli -p 26379 ping | grep -q PONG"]
            periodSeconds: 5
            timeoutSeconds: 4
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 64Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: scripts, mountPath: /etc/scripts}
      volumes:
        - name: scripts
          configMap: {name: redis-scripts}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: *labels}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: *labels}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: sentinel
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/component: sentinel
  ports:
    - {name: sentinel, port: 26379, targetPort: sentinel}
