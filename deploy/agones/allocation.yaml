# Picks a server for one new room: one that is in use and has space, or else a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: rivetrun
      matchExpressions:
        - {key: rivetrun/drain, operator: DoesNotExist}
      counters:
        # The count follows the rooms that are open, so leave space for players on their way.
        rooms: {minAvailable: 4}
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: rivetrun
