# Prometheus rules for `trajrl metrics`. monitoring.md says how to load them.
groups:
  - name: trajrl
    rules:
      # Prometheus takes a series that is absent for an alert that is over. So the second half of
      # the next two rules keeps a finding firing while its source cannot be read whole. That ends
      # 12 hours after it was last seen, since the source or the exporter may be gone for good.
      - alert: TrajrlError
        expr: |
          trajrl_finding{severity="error"}
          or (
            max without (alertname, alertstate)
              (ALERTS{alertname="TrajrlError", alertstate="firing"})
            and last_over_time(trajrl_finding[12h])
            unless on (job, instance, source) trajrl_source_findings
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
            and last_over_time(trajrl_finding[12h])
            unless on (job, instance, source) trajrl_source_findings
          )
        for: 30m
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }}"
          description: Run `trajrl audit` for the evidence and the next step.

      # A warning has long been firing by then. 300 blocks are an hour.
      - alert: TrajrlAboutToTurnInactive
        expr: |
          0 < trajrl_validator_blocks_until_inactive < 300
          and on (job, instance, hotkey) trajrl_finding{kind="stale_weights"}
        labels:
          severity: error
        annotations:
          summary: "{{ $labels.name }} (UID {{ $labels.uid }}) will be inactive within an hour"
          description: Look in its log for why setting weights fails.

      - alert: TrajrlBurnChanged
        expr: abs(trajrl_burned_ratio - trajrl_burned_ratio offset 2h) > 0.1
        labels:
          severity: warning
        annotations:
          summary: The part of the miners' emission that is burned has changed
          description: Run `trajrl status` to see who is paid.

      - alert: TrajrlQuorumAtRisk
        expr: |
          last_over_time(trajrl_quorum_headroom_ratio[12h]) < 0.1
          unless on (job, instance) last_over_time(trajrl_contest_state{state="closed"}[12h]) == 1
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
      - alert: TrajrlChainDown
        expr: trajrl_chain_up == 0
        for: 10m
        labels:
          severity: error
        annotations:
          summary: No node gives a recent block, so faults on chain go unseen
          description: Run `trajrl status` on that machine for the cause.

      # The API may be gone for good. While the chain stands in for it, a day's alarm is enough.
      - alert: TrajrlApiDown
        expr: |
          trajrl_up == 0
          unless on (job, instance) (trajrl_chain_up unless max_over_time(trajrl_up[1d]) == 1)
        for: 10m
        labels:
          severity: error
        annotations:
          summary: The API cannot be read, so faults in votes and heartbeats go unseen
          description: Run `trajrl status` on that machine for the cause.

      - alert: TrajrlIncomplete
        expr: trajrl_missing_parts > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Parts of a source cannot be read, so faults may go unseen
          description: Run `trajrl metrics`, which names them on stderr.

      - alert: TrajrlStale
        expr: |
          (time() - trajrl_last_success_timestamp_seconds > 900 and trajrl_up == 1)
          or (time() - trajrl_chain_block_timestamp_seconds > 900 and trajrl_chain_up == 1)
        labels:
          severity: error
        annotations:
          summary: The metrics have not been refreshed for 15 minutes
          description: Check the timer that runs `trajrl metrics --output`.

      - alert: TrajrlAbsent
        expr: absent(trajrl_up) and absent(trajrl_chain_up)
        for: 10m
        labels:
          severity: error
        annotations:
          summary: No metrics are coming from trajrl
          description: Check that `trajrl metrics` is running, and that Prometheus scrapes it.
