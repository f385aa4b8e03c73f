# Prometheus rules for `trajrl metrics`. monitoring.md says how to load them.
groups:
  - name: trajrl
    rules:
      # Prometheus takes a series that is absent for an alert that is over. So the second half of
      # each of the next three rules keeps it firing until there is evidence that it has ended.
      - alert: TrajrlError
        expr: |
          trajrl_finding{severity="error"}
          or (
            max without (alertname, alertstate)
              (ALERTS{alertname="TrajrlError", alertstate="firing"})
            unless on (job, instance) trajrl_audit_findings
          )
        for: 5m
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }}"
          description: Run `trajrl audit` for the evidence and the next step.

      - alert: TrajrlWarning
        expr: |
          trajrl_finding{severity="warning"}
          or (
            max without (alertname, alertstate)
              (ALERTS{alertname="TrajrlWarning", alertstate="firing"})
            unless on (job, instance) trajrl_audit_findings
          )
        for: 30m
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }}"
          description: Run `trajrl audit` for the evidence and the next step.

      - alert: TrajrlQuorumAtRisk
        expr: |
          trajrl_quorum_headroom_ratio < 0.1
          or (
            max without (alertname, alertstate, severity)
              (ALERTS{alertname="TrajrlQuorumAtRisk", alertstate="firing"})
            unless on (job, instance) trajrl_quorum_headroom_ratio
          )
        for: 2h
        labels:
          severity: warning
        annotations:
          summary: Epochs are within a tenth of the stake of missing quorum
          description: Run `trajrl challenge` to see who is not voting.

      # These three have data only with a master hotkey pinned.
      - alert: TrajrlStatementFailed
        expr: trajrl_statement_valid == 0
        labels:
          severity: error
        annotations:
          summary: The latest signed statement fails its checks
          description: Run `trajrl statement` to see which.

      - alert: TrajrlStatementStale
        expr: trajrl_statement_stale == 1
        labels:
          severity: warning
        annotations:
          summary: The latest statement is three tempos old, or older than one already seen
          description: Run `trajrl statements` to see the last ones.

      - alert: TrajrlProviderDown
        expr: trajrl_statement_up == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The latest statement cannot be checked, so a bad one would go unseen
          description: Run `trajrl statement` on that machine for the cause.

      # The rest say that the rules above cannot see.
      - alert: TrajrlApiDown
        expr: trajrl_up == 0
        for: 10m
        labels:
          severity: error
        annotations:
          summary: The API cannot be read, so faults go unseen
          description: Run `trajrl status` on that machine for the cause.

      - alert: TrajrlIncomplete
        expr: trajrl_missing_parts > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Parts of the API cannot be read, so faults may go unseen
          description: Run `trajrl metrics`, which names them on stderr.

      - alert: TrajrlStale
        expr: time() - trajrl_last_success_timestamp_seconds > 900 and trajrl_up == 1
        labels:
          severity: error
        annotations:
          summary: The metrics have not been refreshed for 15 minutes
          description: Check the timer that runs `trajrl metrics --output`.

      - alert: TrajrlAbsent
        expr: absent(trajrl_up)
        for: 10m
        labels:
          severity: error
        annotations:
          summary: No metrics are coming from trajrl
          description: Check that `trajrl metrics` is running, and that Prometheus scrapes it.
