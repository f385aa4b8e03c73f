"""Works out the reports' numbers again from the stand-in's raw replies, and compares.

Usage: check_reports.py BINARY
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from standin import get, run, same, serve

BINARY = Path(sys.argv[1])


class Verdict(NamedTuple):
    validator: str
    miner: str
    score: float
    qualified: bool
    rejection: str | None
    scenarios: dict[str, Any]


def check_verdicts(report: Any, verdicts: list[Verdict]) -> None:
    scores = [v.score for v in verdicts if not v.rejection]
    summary = report["summary"]
    same("evaluated", summary["evaluated"], len(verdicts))
    same("qualification rate", summary["qualification_rate"], fmean(v.qualified for v in verdicts))
    spread = [min(scores), fmean(scores), median(scores), max(scores)]
    same("scores", [summary["score"][key] for key in ("min", "mean", "median", "max")], spread)

    reasons = Counter(v.rejection for v in verdicts if v.rejection)
    same("rejections", {row["reason"]: row["count"] for row in report["rejections"]}, dict(reasons))

    names = {name for verdict in verdicts for name in verdict.scenarios}
    same("scenarios", {row["name"] for row in report["scenarios"]}, names)
    for row in report["scenarios"]:
        results = [v.scenarios[row["name"]] for v in verdicts if row["name"] in v.scenarios]
        same(row["name"], row["mean_score"], fmean(result["score"] for result in results))
        same(row["name"], row["pass_rate"], fmean(result["qualified"] for result in results))

    same("missing", report["missing"], [])


def check_leaders(report: Any, scores: list[tuple[float, str]]) -> None:
    best = sorted(scores, key=lambda pair: -pair[0])[:15]
    same("leaderboard", [row["score"] for row in report["leaderboard"]], [pair[0] for pair in best])

    miners = list(dict.fromkeys(hotkey for _, hotkey in best))
    same("deep", [row["hotkey"] for row in report["deep"]], miners[:5])


def verdict_of_vote(vote: Any) -> Verdict:
    ballot = vote["challenger"]
    return Verdict(
        validator=vote["validator_hotkey"],
        miner=ballot["hotkey"],
        score=ballot["score"],
        qualified=ballot["qualified"],
        rejection=ballot["rejection_detail"],
        scenarios=ballot["scenario_results"] or {},
    )


def verdict_of_entry(validator: str, entry: Any) -> Verdict:
    return Verdict(
        validator=validator,
        miner=entry["minerHotkey"],
        score=entry["score"],
        qualified=entry["qualified"],
        rejection=entry["rejectionStage"],
        scenarios=entry["scenarioScores"] or {},
    )


def votes_of(epochs: list[Any]) -> list[Verdict]:
    return [verdict_of_vote(vote) for epoch in epochs for vote in epoch["votes"]]


def ended_epochs(base: str) -> list[Any]:
    """Oldest first, each with its `votes`."""
    current = get(f"{base}/_truth")["current_epoch"]
    replies = [get(f"{base}/api/epoch/{number}") for number in range(1000, current)]
    return [reply["epoch"] | {"votes": reply["submissions"]} for reply in replies]


def check_epochs(base: str) -> None:
    ended = ended_epochs(base)
    start = datetime.now(UTC) - timedelta(hours=24)
    day = [epoch for epoch in ended if datetime.fromisoformat(epoch["finalized_at"]) >= start]
    newest_spec = [epoch for epoch in ended if epoch["spec_number"] == 26]
    takeovers = [int(e["id"]) for e in reversed(ended) if e["outcome"] == "winner_replaced"]

    windows = {"": day, "--epochs 7": ended[-7:], "--last 900": newest_spec}
    for flags, epochs in windows.items():
        report = run(BINARY, base, "analyze", "--deep", *flags.split())
        same("first epoch", report["window"]["first_epoch"], int(epochs[0]["id"]))
        same("winner changes", [row["epoch"] for row in report["winner_changes"]], takeovers[:10])
        check_verdicts(report, votes_of(epochs))

        scored = [epoch for epoch in epochs if epoch["consensus_score"]]
        check_leaders(
            report, [(float(e["consensus_score"]), e["challenger_hotkey"]) for e in scored]
        )

    report = run(BINARY, base, "analyze", "--uid", "5", "--deep")
    own = [vote for vote in votes_of(day) if vote.validator == report["validator"]["hotkey"]]
    check_verdicts(report, own)
    check_leaders(report, [(vote.score, vote.miner) for vote in own if not vote.rejection])


def check_scores(base: str) -> None:
    everyone: list[Verdict] = []
    for validator, winner in get(f"{base}/_truth")["winner_uids"].items():
        entries = get(f"{base}/api/scores/by-validator?validator={validator}")["entries"]
        own = [verdict_of_entry(validator, entry) for entry in entries]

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


def check_bars(base: str) -> None:
    truth = get(f"{base}/_truth")
    target = run(BINARY, base, "target")
    for key in ("seat_score", "seat_age", "ceiling", "bar"):
        same(key, target[key], truth[key])

    for row in run(BINARY, base, "epochs", "--limit", "190")["epochs"]:
        if row["score"] is not None:
            same(
                f"the bar of epoch {row['epoch']}",
                row["score"] > row["bar"],
                row["outcome"] == "taken",
            )


def main() -> None:
    for seed in ("11", "5"):
        with serve("--seed", seed) as base:
            check_epochs(base)
        with serve("--seed", seed, "--era", "v5") as base:
            check_scores(base)

    for number in range(4):
        with serve("--seed", str(number)) as base:
            check_bars(base)
    print("the reports agree")


if __name__ == "__main__":
    main()
