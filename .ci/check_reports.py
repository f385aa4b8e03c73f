"""Works out the reports' numbers again from the stand-in's raw replies, and compares.

Usage: check_reports.py BINARY [SEEDS_FOR_THE_AUDIT]
"""

from __future__ import annotations

import math
import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from standin import get, run, serve

BINARY = Path(sys.argv[1])


class Verdict(NamedTuple):
    validator: str
    miner: str
    score: float
    qualified: bool
    rejection: str | None
    scenarios: dict[str, Any]


def same(what: str, ours: Any, expected: Any) -> None:
    if isinstance(expected, list) and isinstance(ours, list) and len(ours) == len(expected):
        for index, (one, other) in enumerate(zip(ours, expected, strict=True)):
            same(f"{what}[{index}]", one, other)
    elif not (math.isclose(ours, expected, abs_tol=2e-6) if isinstance(expected, float) else ours == expected):
        raise SystemExit(f"{what}: the binary says {ours}, but it is {expected}")


def check_verdicts(report: Any, verdicts: list[Verdict]) -> None:
    scores = [v.score for v in verdicts if not v.rejection]
    summary = report["summary"]
    same("evaluated", summary["evaluated"], len(verdicts))
    same("qualification rate", summary["qualification_rate"], fmean(v.qualified for v in verdicts))
    same("scores", list(summary["score"].values()), [min(scores), fmean(scores), median(scores), max(scores)])
    reasons = Counter(v.rejection for v in verdicts if v.rejection)
    same("rejections", {row["reason"]: row["count"] for row in report["rejections"]}, dict(reasons))
    same("scenarios", {row["name"] for row in report["scenarios"]}, {name for v in verdicts for name in v.scenarios})
    for row in report["scenarios"]:
        results = [v.scenarios[row["name"]] for v in verdicts if row["name"] in v.scenarios]
        same(row["name"], row["mean_score"], fmean(result["score"] for result in results))
        same(row["name"], row["pass_rate"], fmean(result["qualified"] for result in results))
    same("missing", report["missing"], [])


def check_leaders(report: Any, scores: list[tuple[float, str]]) -> None:
    best = sorted(scores, key=lambda pair: -pair[0])[:15]
    same("leaderboard", [row["score"] for row in report["leaderboard"]], [score for score, _ in best])
    same("deep", [row["hotkey"] for row in report["deep"]], list(dict.fromkeys(hotkey for _, hotkey in best))[:5])


def votes_of(epochs: list[Any]) -> list[Verdict]:
    ballots = [(vote["validator_hotkey"], vote["challenger"]) for epoch in epochs for vote in epoch["submissions"]]
    return [
        Verdict(by, b["hotkey"], b["score"], b["qualified"], b["rejection_detail"], b["scenario_results"] or {})
        for by, b in ballots
    ]


def check_epochs(base: str) -> None:
    ended = [get(f"{base}/api/epoch/{n}") for n in range(1000, get(f"{base}/_truth")["current_epoch"])]
    start = datetime.now(UTC) - timedelta(hours=24)
    day = [epoch for epoch in ended if datetime.fromisoformat(epoch["epoch"]["finalized_at"]) >= start]
    newest_spec = [epoch for epoch in ended if epoch["epoch"]["spec_number"] == 26]
    for flags, epochs in [([], day), (["--epochs", "7"], ended[-7:]), (["--last", "900"], newest_spec)]:
        report, rows = run(BINARY, base, "analyze", "--deep", *flags), [epoch["epoch"] for epoch in epochs]
        same("first epoch", report["window"]["first_epoch"], int(rows[0]["id"]))
        check_verdicts(report, votes_of(epochs))
        scored = [row for row in rows if row["consensus_score"]]
        check_leaders(report, [(float(row["consensus_score"]), row["challenger_hotkey"]) for row in scored])
        changes = [int(e["epoch"]["id"]) for e in reversed(ended) if e["epoch"]["outcome"] == "winner_replaced"]
        same("winner changes", [row["epoch"] for row in report["winner_changes"]], changes[:10])
    report = run(BINARY, base, "analyze", "--uid", "5", "--deep")
    own = [vote for vote in votes_of(day) if vote.validator == report["validator"]["hotkey"]]
    check_verdicts(report, own)
    check_leaders(report, [(vote.score, vote.miner) for vote in own if not vote.rejection])


def check_scores(base: str) -> None:
    everyone: list[Verdict] = []
    for validator, winner in get(f"{base}/_truth")["winner_uids"].items():
        own = [
            Verdict(
                validator, e["minerHotkey"], e["score"], e["qualified"], e["rejectionStage"], e["scenarioScores"] or {}
            )
            for e in get(f"{base}/api/scores/by-validator?validator={validator}")["entries"]
        ]
        report = run(BINARY, base, "analyze", validator, "--deep")
        check_verdicts(report, own)
        same("best score", report["leaderboard"][0]["score"], max(verdict.score for verdict in own))
        same("weights", [report["weights"][key] for key in ("source", "burn")], ["cycle_log", 0.5])
        same("winner", report["weights"]["winner_uid"], winner)
        everyone += own
    by_miner = defaultdict(list)
    for verdict in everyone:
        if not verdict.rejection:
            by_miner[verdict.miner].append(verdict.score)
    report = run(BINARY, base, "analyze", "--deep")
    check_verdicts(report, everyone)
    check_leaders(report, [(fmean(scores), miner) for miner, scores in by_miner.items()])


def check_planted(base: str) -> None:
    """The stand-in plants faults, and says which. The audit must find those and no others."""
    truth = get(f"{base}/_truth")
    validators = [row["hotkey"] for row in get(f"{base}/api/validators")["validators"]]
    planted = {("quorum_missed", epoch) for epoch in truth["aborted_epochs"]}
    planted |= {("consensus_mismatch", truth["wrong_consensus_epoch"]), ("weights_off_seat", truth["silent_validator"])}
    planted |= {(kind, truth[kind]) for kind in ("biased_validator", "stuck_validator", "silent_validator")}
    planted |= {("incomplete_vote", validators[0]), ("wrong_pack_vote", validators[1])}
    for window in ([], ["--epochs", "190"]):
        findings = run(BINARY, base, "audit", *window, codes=(4,))["findings"]
        same("findings", {(row["kind"], row["hotkey"] or row["epoch"]) for row in findings}, planted)
        same("count of findings", len(findings), len(planted))
    target = run(BINARY, base, "target")
    for key in ("seat_score", "seat_age", "ceiling", "bar"):
        same(key, target[key], truth[key])
    for row in run(BINARY, base, "epochs", "--limit", "190")["epochs"]:
        if row["score"] is not None:
            same(f"the bar of epoch {row['epoch']}", row["score"] > row["bar"], row["outcome"] == "taken")


def main() -> None:
    for seed in ("11", "5"):
        with serve("--seed", seed) as base:
            check_epochs(base)
        with serve("--seed", seed, "--era", "v5") as base:
            check_scores(base)
    for number in range(int(sys.argv[2]) if len(sys.argv) > 2 else 8):
        with serve("--seed", str(number)) as base:
            check_planted(base)
    print("the reports agree")


if __name__ == "__main__":
    main()
