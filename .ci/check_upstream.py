"""Checks `analyze --deep`, `explain` and `logs` on what the subnet's own validator wrote.

Usage: check_upstream.py BINARY

The stand-in serves its votes and archives as UID 63's last epoch. Each figure is worked out from
the votes, and again from the archives' own metadata, and the report must agree with both. The
causes must be what was made to go wrong in each run, and a search must find what Python's does.
"""

from __future__ import annotations

import json
import re
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from standin import MINER, NO_API, PROJECT, get, run, run_in, same, serve

UPSTREAM = PROJECT.parent / "shared/data/upstream"
# The files that the stand-in serves for each validator, in the order of the epoch's votes.
RUNS = ["ordinary", "syntax-error", "ordinary", "rejected"]
# A vote rounds each scenario to four places, and an archive does not.
VOTE_ROUNDING = 0.00005
NO_OUTPUT = dict.fromkeys(["llm-inference-batching-scheduler", "puzzle-solver"], "no_output")
# Besides failed tests, by run and scenario.
CAUSES = {
    "ordinary": NO_OUTPUT,
    "syntax-error": NO_OUTPUT | {"largest-eigenval": "syntax_error"},
    "rejected": {},
}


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


def check_table(binary: Path, base: str, line: str, *parts: str) -> None:
    """The page must hold `parts` in this order, however it is wrapped."""
    with tempfile.TemporaryDirectory() as home:
        page = " ".join(run_in(home, binary, base, *line.split(), "--table").stdout.split())
    if not re.search(".*".join(map(re.escape, parts)), page):
        raise SystemExit(f"`{line}` does not say {parts}:\n{page}")


def check_local_archives(binary: Path) -> None:
    crashes = dict.fromkeys(from_archive("policy-crash").scenarios, "crash")
    for name, expected in (CAUSES | {"policy-crash": crashes}).items():
        episodes = run(binary, NO_API, "logs", str(UPSTREAM / f"{name}.tar.gz"))["episodes"]
        found = [[row["name"], cause["kind"]] for row in episodes for cause in row["causes"]]
        same(f"causes in {name}", found, sorted(map(list, expected.items())))

    pattern = r"\b[A-Z]\w+Error: |no output"
    archives = sorted(UPSTREAM.glob("*.tar.gz"))
    lines = []
    for path in archives:
        with tarfile.open(path) as archive:
            for member in archive:
                content = archive.extractfile(member)
                numbered = enumerate(content or [], 1)
                matching = [n for n, line in numbered if re.search(pattern, line.decode())]
                lines += [[str(path), member.name, number] for number in matching]

    matches = run(binary, NO_API, "logs", *map(str, archives), "--grep", pattern)["matches"]
    same("matches", [[row["path"], row["file"], row["line"]] for row in matches], lines)
    print(f"the archives give their causes, and a search finds Python's {len(lines)} lines")


def check_causes(binary: Path, base: str) -> None:
    scored = [name for name in RUNS if name != "rejected"]
    points = dict.fromkeys(["no_output", "syntax_error", "failed_tests"], 0.0)
    for name in scored:
        for scenario, score in from_vote(name).scenarios.items():
            points[CAUSES[name].get(scenario, "failed_tests")] += (1 - score) / len(scored)

    report = run(binary, base, "explain", "63")
    ours = [[cause["kind"], cause["points_missed"]] for cause in report["causes"]]
    same("causes", ours, [*map(list, points.items()), ["rejected", None]])

    syntax_error = "/app/eigen.py, line 21: SyntaxError: invalid syntax"
    reasons = ["produced no output at /app/x", syntax_error]
    check_table(binary, base, "explain 63", *reasons, "Pack hash mismatch", "3 of 3")
    check_table(binary, base, "logs --miner 63 --validator Birch --show", *reasons, "Files")


def check_incident(binary: Path, incident: str, scenarios: dict[str, int], *words: str) -> None:
    """`scenarios` are how many each cause must name, in `explain` and in one validator's log."""
    with serve("--incident", incident) as base:
        for line in ["explain 63", "logs --miner 63 --validator Aster --show"]:
            causes = run(binary, base, *line.split())["causes"]
            counts = {cause["kind"]: len(cause["scenarios"]) for cause in causes}
            same(f"`{line}`, {incident}", {kind: counts.get(kind) for kind in scenarios}, scenarios)
            for part in words:
                check_table(binary, base, line, part)
    print(f"{incident}: {scenarios}")


def main() -> None:
    binary = Path(sys.argv[1])
    check_local_archives(binary)
    check_incident(binary, "crashed", {"crash": 7}, "Crash: 7.00 points", "No module named numpy")
    check_incident(binary, "capped", {"spending_cap": 3, "stall": 1}, "Spending cap", "Stall")

    with serve("--incident", "upstream") as base:
        check_causes(binary, base)
        truth = get(f"{base}/_truth")
        votes = get(f"{base}/api/epoch/{truth['own_epoch']}")["submissions"]
        # The pack scores too little to be among a whole day's best, so the window starts at it.
        window = ["--epochs", str(truth["current_epoch"] - truth["own_epoch"])]
        report = run(binary, base, "subnet", "analyze", "--deep", *window)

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
