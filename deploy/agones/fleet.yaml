# Servers of up to 64 rooms, and as many of them as keep 64 rooms free. docs/fleet.md has the steps.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: rivetrun
spec:
  replicas: 1
  scheduling: Packed
  # Agones never stops a server that is in use. One with this label drains by itself.
  allocationOverflow:
    labels:
      rivetrun/drain: "true"
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 4450
          protocol: UDP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        rooms:
          count: 0
          # Keep it equal to RIVETRUN_MAX_ROOMS: the autoscaler plans with it.
          capacity: 64
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9450"
        spec:
          securityContext:
            runAsNonRoot: true
            fsGroup: 65532
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: server
              # Put your registry before it.
              image: rivetrun-server:0.1.0
              env:
                - {name: RIVETRUN_MAX_ROOMS, value: "64"}
                - {name: RIVETRUN_CERTIFICATE, value: /certificate/tls.crt}
                - {name: RIVETRUN_PRIVATE_KEY, value: /certificate/tls.key}
                - {name: RIVETRUN_METRICS, value: "0.0.0.0:9450"}
                - {name: RIVETRUN_LOG_FORMAT, value: json}
                # For the whole fleet, since its servers share the folder.
                - {name: RIVETRUN_REPLAY_BUDGET, value: "8192"}
              # No limit on the CPU: throttling would make ticks late.
              resources:
                requests: {cpu: 500m, memory: 256Mi}
                limits: {memory: 512Mi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - {name: certificate, mountPath: /certificate, readOnly: true}
                - {name: data, mountPath: /data}
                - {name: replays, mountPath: /data/replays}
          volumes:
            - name: certificate
              secret: {secretName: rivetrun-certificate, defaultMode: 288} # 0440
            # SQLite and the admin socket stay off the shared volume.
            - name: data
              emptyDir: {}
            - name: replays
              persistentVolumeClaim: {claimName: rivetrun-replays}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: rivetrun
spec:
  fleetName: rivetrun
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 64
      minCapacity: 64
      maxCapacity: 6400
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: rivetrun-replays
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 10Gi
