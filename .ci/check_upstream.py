"""Checks `subnet analyze --deep` on votes and archives written by the subnet's own validator.

Usage: check_upstream.py BINARY

The stand-in serves those files as UID 63's last epoch. Each figure is worked out from the votes,
and again from the archives' own metadata, and the report must agree with both.
"""

from __future__ import annotations

import json
import sys
import tarfile
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from standin import MINER, PROJECT, get, run, same, serve

UPSTREAM = PROJECT.parent / "shared/data/upstream"
# The files that the stand-in serves for each validator, in the order of the epoch's votes.
RUNS = ["ordinary", "syntax-error", "ordinary", "rejected"]
# A vote rounds each scenario to four places, and an archive does not.
VOTE_ROUNDING = 0.00005


class Result(NamedTuple):
    """What one validator made of the pack. A rejected one has no score, cost or scenarios."""

    score: float | None
    qualified: bool
    cost: float | None
    scenarios: dict[str, float]


REJECTED = Result(score=None, qualified=False, cost=None, scenarios={})


def vote_of(name: str) -> Any:
    return json.loads((UPSTREAM / f"{name}.json").read_text())


def from_vote(name: str) -> Result:
    vote = vote_of(name)
    if vote.get("rejected"):
        return REJECTED

    results = vote["scenario_results"]
    cost = sum(result["judge"]["cost_usd"] for result in results.values())
    scenarios = {scenario: result["score"] for scenario, result in results.items()}
    return Result(vote["score"], vote["qualified"], cost, scenarios)


def from_archive(name: str) -> Result:
    with tarfile.open(UPSTREAM / f"{name}.tar.gz") as archive:
        if "metadata.json" not in archive.getnames():
            return REJECTED
        member = archive.extractfile("metadata.json")
        assert member
        metadata = json.load(member)

    scenarios = metadata["scenario_qualities"]
    qualified = any(quality > 0 for quality in scenarios.values())
    return Result(metadata["final_score"], qualified, metadata["total_cost_usd"], scenarios)


def counted(results: list[Result]) -> list[Result]:
    """The votes as consensus counts them: the qualified ones, with each end clipped if four."""
    votes = [result for result in results if result.qualified]
    votes.sort(key=lambda vote: vote.score or 0)
    if len(votes) >= 4:
        votes[0] = votes[1]
        votes[-1] = votes[-2]
    return votes


def row_of_the_miner(report: Any, section: str) -> Any:
    rows = [row for row in report[section] if row["hotkey"] == MINER]
    same(f"rows for UID 63 in {section}", len(rows), 1)
    return rows[0]


def check_figures(report: Any, results: dict[str, Result], rounding: float) -> None:
    """`rounding` is how far one scenario's score may be from the report's."""
    votes = counted(list(results.values()))
    scenarios = {name: fmean(vote.scenarios[name] for vote in votes) for name in votes[0].scenarios}
    score = sum(scenarios.values())
    sum_rounding = rounding * len(scenarios)

    deep = row_of_the_miner(report, "deep")
    rows = {row["hotkey"]: row for row in deep["validators"]}
    same("voters", sorted(rows), sorted(results))
    for hotkey, result in results.items():
        row = rows[hotkey]
        same(f"{row['name']}'s score", row["score"], result.score, sum_rounding)
        same(f"{row['name']}'s verdict", row["qualified"], result.qualified)
        same(f"{row['name']}'s cost", row["cost_usd"], result.cost)

    ranked = row_of_the_miner(report, "leaderboard")
    same("the pack's score", [deep["score"], ranked["score"]], [score, score], sum_rounding)
    same("votes counted", ranked["votes"], len(votes))
    same("the pack's cost", ranked["cost_usd"], fmean(vote.cost or 0 for vote in votes))
    ours = {row["name"]: row["score"] for row in ranked["scenarios"]}
    same("scenario scores", ours, scenarios, rounding)

    ascending = sorted(scenarios.values())
    for end, expected in [("weakest", ascending[:3]), ("strongest", ascending[::-1][:3])]:
        same(end, [row["score"] for row in deep[end]], expected, rounding)
        same(end, [scenarios[row["name"]] for row in deep[end]], expected, rounding)


def main() -> None:
    with serve("--incident", "upstream") as base:
        truth = get(f"{base}/_truth")
        votes = get(f"{base}/api/epoch/{truth['own_epoch']}")["submissions"]
        # The pack scores too little to be among a whole day's best, so the window starts at it.
        window = ["--epochs", str(truth["current_epoch"] - truth["own_epoch"])]
        report = run(Path(sys.argv[1]), base, "subnet", "analyze", "--deep", *window)

    runs = dict(zip((vote["validator_hotkey"] for vote in votes), RUNS, strict=True))
    same("missing", report["missing"], [])
    check_figures(report, {hotkey: from_vote(name) for hotkey, name in runs.items()}, 1e-6)
    archived = {hotkey: from_archive(name) for hotkey, name in runs.items()}
    check_figures(report, archived, VOTE_ROUNDING)

    deep = row_of_the_miner(report, "deep")
    rejections = {hotkey: vote_of(name).get("rejection_detail") for hotkey, name in runs.items()}
    same("rejections", {row["hotkey"]: row["rejection"] for row in deep["validators"]}, rejections)
    same("logs", sorted(log["validator_hotkey"] for log in deep["eval_logs"]), sorted(runs))
    print(f"UID 63's {deep['score']:.4f} agrees with {len(runs)} votes and their archives")


if __name__ == "__main__":
    main()
