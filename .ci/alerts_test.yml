# For `promtool test rules`. Each series has a sample a minute; `_` is one that did not come.
rule_files: [../docs/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a healthy subnet fires nothing
    interval: 1m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x180 }
      - { series: 'trajrl_missing_parts{instance="a"}', values: 0x180 }
      - { series: 'trajrl_source_findings{instance="a", source="api"}', values: 0x180 }
      - { series: 'trajrl_quorum_headroom_ratio{instance="a"}', values: 0.5x180 }
      - { series: 'trajrl_last_success_timestamp_seconds{instance="a"}', values: 0+60x180 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 3h, exp_samples: [] }

  - name: findings outlast an outage, and end with a whole audit that lacks them
    interval: 1m
    input_series:
      - series: >-
          trajrl_finding{instance="a", source="api", kind="offline_validator", name="Aster",
          severity="error"}
        values: 1x40 stale
      - series: >-
          trajrl_finding{instance="a", source="api", kind="outdated_validator", name="Birch",
          severity="warning"}
        values: 1x40 stale
      - { series: 'trajrl_source_findings{instance="a", source="api"}', values: 2x40 stale _x39 0x10 }
      - { series: 'trajrl_source_findings{instance="a", source="chain"}', values: 0x90 }
      - { series: 'trajrl_up{instance="a"}', values: 1x40 0x39 1x10 }
    alert_rule_test:
      - { alertname: TrajrlError, eval_time: 4m, exp_alerts: [] }
      - alertname: TrajrlError
        eval_time: 5m
        exp_alerts: &offline
          - exp_labels:
              { instance: a, source: api, kind: offline_validator, name: Aster, severity: error }
            exp_annotations:
              summary: offline_validator Aster
              description: Run `trajrl audit` for the evidence and the next step.
      - { alertname: TrajrlError, eval_time: 80m, exp_alerts: *offline }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples:
          - { labels: '{alertname="TrajrlError"}', value: 1 }
          - { labels: '{alertname="TrajrlWarning"}', value: 1 }
          - { labels: '{alertname="TrajrlApiDown"}', value: 1 }
      - { expr: *firing, eval_time: 81m, exp_samples: [] }

  - name: a thin quorum outlasts an incomplete look, which fires too
    interval: 1m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x170 }
      - { series: 'trajrl_quorum_headroom_ratio{instance="a"}', values: 0.05x130 stale _x29 0.5x9 }
      - { series: 'trajrl_missing_parts{instance="a"}', values: 0x130 2x29 0x9 }
    promql_expr_test:
      - { expr: *firing, eval_time: 119m, exp_samples: [] }
      - expr: *firing
        eval_time: 160m
        exp_samples:
          - { labels: '{alertname="TrajrlQuorumAtRisk"}', value: 1 }
          - { labels: '{alertname="TrajrlIncomplete"}', value: 1 }
      - { expr: *firing, eval_time: 161m, exp_samples: [] }

  - name: a file that is no longer written, and then no longer scraped
    interval: 1m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x20 stale }
      - { series: 'trajrl_last_success_timestamp_seconds{instance="a"}', values: 0x20 stale }
    promql_expr_test:
      - { expr: *firing, eval_time: 15m, exp_samples: [] }
      - expr: *firing
        eval_time: 16m
        exp_samples: [{ labels: '{alertname="TrajrlStale"}', value: 1 }]
      - expr: *firing
        eval_time: 31m
        exp_samples: [{ labels: '{alertname="TrajrlAbsent"}', value: 1 }]

  - name: a statement is good, then fails, then is stale, and then cannot be read
    interval: 1m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x45 }
      - { series: 'trajrl_statement_up{instance="a"}', values: 1x29 0x15 }
      - { series: 'trajrl_statement_valid{instance="a"}', values: 1x9 0x9 1x9 stale }
      - { series: 'trajrl_statement_stale{instance="a"}', values: 0x19 1x9 stale }
    promql_expr_test:
      - { expr: *firing, eval_time: 9m, exp_samples: [] }
      - expr: *firing
        eval_time: 10m
        exp_samples: [{ labels: '{alertname="TrajrlStatementFailed"}', value: 1 }]
      - expr: *firing
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="TrajrlStatementStale"}', value: 1 }]
      - expr: *firing
        eval_time: 40m
        exp_samples: [{ labels: '{alertname="TrajrlProviderDown"}', value: 1 }]

  - name: a finding ends within a day of its instance's last scrape
    interval: 5m
    input_series:
      - { series: 'trajrl_finding{instance="old", source="api", severity="error"}', values: 1x6 stale }
      - { series: 'trajrl_source_findings{instance="old", source="api"}', values: 1x6 stale }
      - { series: 'trajrl_up{instance="old"}', values: 1x6 stale }
      - { series: 'trajrl_up{instance="new"}', values: 1x200 }
    promql_expr_test:
      - expr: *firing
        eval_time: 11h
        exp_samples: [{ labels: '{alertname="TrajrlError"}', value: 1 }]
      - { expr: *firing, eval_time: 13h, exp_samples: [] }

  - name: an API that is gone for good fires for a day, and the chain's findings end by themselves
    interval: 5m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x6 0x320 }
      - { series: 'trajrl_chain_up{instance="a"}', values: 1x326 }
      - { series: 'trajrl_quorum_headroom_ratio{instance="a"}', values: 0.05x6 stale }
      - { series: 'trajrl_finding{instance="a", source="chain", severity="error"}', values: 1x12 stale }
      - { series: 'trajrl_source_findings{instance="a", source="chain"}', values: 1x12 0x313 }
    promql_expr_test:
      - expr: *firing
        eval_time: 1h
        exp_samples:
          - { labels: '{alertname="TrajrlError"}', value: 1 }
          - { labels: '{alertname="TrajrlApiDown"}', value: 1 }
      - expr: *firing
        eval_time: 70m
        exp_samples: [{ labels: '{alertname="TrajrlApiDown"}', value: 1 }]
      - { expr: *firing, eval_time: 25h, exp_samples: [] }

  - name: a thin quorum ends when the contest is closed
    interval: 5m
    input_series:
      - { series: 'trajrl_up{instance="a"}', values: 1x60 }
      - { series: 'trajrl_quorum_headroom_ratio{instance="a"}', values: 0.05x36 stale }
      - { series: 'trajrl_contest_state{instance="a", state="closed"}', values: 0x36 1x23 }
    promql_expr_test:
      - expr: *firing
        eval_time: 3h
        exp_samples: [{ labels: '{alertname="TrajrlQuorumAtRisk"}', value: 1 }]
      - { expr: *firing, eval_time: 190m, exp_samples: [] }

  - name: with the chain alone, a validator runs out of time, the burn changes, and the node fails
    interval: 1m
    input_series:
      - { series: 'trajrl_chain_up{instance="a"}', values: 1x149 0x20 }
      - { series: 'trajrl_source_findings{instance="a", source="chain"}', values: 1x19 0x129 stale }
      - series: >-
          trajrl_finding{instance="a", source="chain", kind="stale_weights", hotkey="5A",
          severity="warning"}
        values: 1x19 stale
      - series: 'trajrl_validator_blocks_until_inactive{instance="a", hotkey="5A"}'
        values: 345-5x19 5000x129 stale
      - { series: 'trajrl_burned_ratio{instance="a"}', values: 1x129 0x19 stale }
    promql_expr_test:
      - { expr: *firing, eval_time: 9m, exp_samples: [] }
      - expr: *firing
        eval_time: 10m
        exp_samples: [{ labels: '{alertname="TrajrlAboutToTurnInactive"}', value: 1 }]
      - { expr: *firing, eval_time: 129m, exp_samples: [] }
      - expr: *firing
        eval_time: 130m
        exp_samples: [{ labels: '{alertname="TrajrlBurnChanged"}', value: 1 }]
      - expr: *firing
        eval_time: 160m
        exp_samples: [{ labels: '{alertname="TrajrlChainDown"}', value: 1 }]

  - name: a file of the chain's metrics that is no longer written
    interval: 1m
    input_series:
      - { series: 'trajrl_chain_up{instance="a"}', values: 1x20 }
      - { series: 'trajrl_chain_block_timestamp_seconds{instance="a"}', values: 0x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 16m
        exp_samples: [{ labels: '{alertname="TrajrlStale"}', value: 1 }]
