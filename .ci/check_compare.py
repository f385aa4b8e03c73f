"""Checks `compare` against SciPy and NumPy. Usage: check_compare.py BINARY"""

from __future__ import annotations

import json
import random
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy
from scipy import stats

from standin import NO_API, get, run_in, same, serve

BINARY = Path(sys.argv[1])
RECENT_EPOCHS = 48
SIZES = [(2, 2), (3, 3), (8, 8), (2, 8), (8, 3), (1, 4), (20, 5)]
TOLERANCE = 1e-4

Qualities = dict[str, float]


def compare(home: str, base: str, *sides: str) -> Any:
    done = run_in(home, BINARY, base, "compare", *sides)
    if done.returncode:
        raise SystemExit(f"`trajrl compare {' '.join(sides)}`: {done.stderr}")
    return json.loads(done.stdout)


def write_runs(folder: Path, runs: list[Qualities]) -> list[float]:
    folder.mkdir()
    for number, qualities in enumerate(runs):
        evaluation = {"scenario_qualities": qualities, "total_cost_usd": 1 + number}
        (folder / f"{number}.json").write_text(json.dumps({"evaluation": evaluation}))
    return [sum(qualities.values()) for qualities in runs]


def made_up_runs(dice: random.Random, names: list[str], count: int) -> list[Qualities]:
    worth, noise = dice.uniform(0.7, 0.9), dice.uniform(0.02, 0.2)
    return [
        {name: round(min(1, max(0, dice.gauss(worth, noise))), 4) for name in names}
        for _ in range(count)
    ]


def check_interval(what: str, report: Any, low: float, high: float) -> None:
    expected = {"mean": (low + high) / 2, "low": low, "high": high}
    same(what, report["difference"], expected, TOLERANCE)
    verdict = "b_better" if low > 0 else "a_better" if high < 0 else "inconclusive"
    same(f"{what}: the verdict", report["verdict"], verdict)
    parts = sum(row["difference"] for row in report["scenarios"])
    same(f"{what}: the scenarios", parts, expected["mean"], TOLERANCE)


def wider_of_welch_and_student(a: list[float], b: list[float]) -> tuple[float, float]:
    kinds = [True, False] if min(len(a), len(b)) > 1 else [True]
    intervals = [stats.ttest_ind(b, a, equal_var=kind).confidence_interval() for kind in kinds]
    widest = max(intervals, key=lambda interval: interval.high)
    return float(widest.low), float(widest.high)


def check_local_runs(home: str) -> None:
    dice = random.Random(11)
    names = [f"scenario-{number}" for number in range(20)]
    for number, sizes in enumerate(SIZES):
        folders = [f"side-{number}-{letter}" for letter in "ab"]
        a, b = (
            write_runs(Path(home, folder), made_up_runs(dice, names, size))
            for folder, size in zip(folders, sizes, strict=True)
        )
        report = compare(home, NO_API, *folders)
        check_interval(f"{sizes} runs", report, *wider_of_welch_and_student(a, b))
    print(f"{len(SIZES)} unpaired intervals agree")


def votes_of(epoch: Any) -> dict[str, Qualities]:
    return {
        vote["validator_hotkey"]: {
            name: result["score"] for name, result in vote["challenger"]["scenario_results"].items()
        }
        for vote in epoch["submissions"]
        if not vote["challenger"]["rejected"]
    }


def totals(epoch: Any) -> dict[str, float]:
    return {hotkey: sum(vote.values()) for hotkey, vote in votes_of(epoch).items()}


def check_paired_votes(home: str, base: str, epochs: list[Any]) -> None:
    for first, second in zip(epochs[:4], epochs[4:8], strict=True):
        a, b = totals(first), totals(second)
        both = sorted(a.keys() & b.keys())
        test = stats.ttest_rel([b[hotkey] for hotkey in both], [a[hotkey] for hotkey in both])
        low, high = map(float, test.confidence_interval())

        hashes = [epoch["epoch"]["challenger_pack_hash"] for epoch in (first, second)]
        check_interval(f"{len(both)} pairs", compare(home, base, *hashes), low, high)
    print("4 paired intervals agree")


def noise_of_a_run(epochs: list[Any]) -> tuple[float, int]:
    """What is left of the votes' variance after a fit of packs and validators, and its freedom."""
    panels = [totals(epoch) for epoch in epochs]
    validators = sorted({hotkey for panel in panels for hotkey in panel})
    design, scores = [], []
    for place, panel in enumerate(panels):
        for hotkey, score in panel.items():
            of_pack = [place == other for other in range(len(panels))]
            design.append(of_pack + [hotkey == other for other in validators])
            scores.append(score)

    matrix = numpy.array(design, dtype=float)
    fit, _, rank, _ = numpy.linalg.lstsq(matrix, scores)
    freedom = len(scores) - int(rank)
    return float(((scores - matrix @ fit) ** 2).sum()) / freedom, freedom


def check_borrowed_noise(home: str, base: str, epochs: list[Any]) -> None:
    names = list(next(iter(votes_of(epochs[0]).values())))
    variance, freedom = noise_of_a_run(epochs)
    qualities = {"one": 0.8, "other": 0.9}
    a, b = (
        write_runs(Path(home, folder), [dict.fromkeys(names, quality)])[0]
        for folder, quality in qualities.items()
    )
    report = compare(home, base, *qualities)

    same("the borrowed noise", report["borrowed_noise"], variance**0.5, TOLERANCE)
    # Each side's variance has that freedom, and Satterthwaite adds them.
    interval = stats.t.interval(0.95, 2 * freedom, loc=b - a, scale=(2 * variance) ** 0.5)
    check_interval("one run each", report, *map(float, interval))

    votes = statistics.median(len(totals(epoch)) for epoch in epochs)
    lead = (b - report["bar"]) / (variance + variance / votes) ** 0.5
    same("the chance", report["b"]["chance_to_win"], float(stats.t.cdf(lead, 4)), TOLERANCE)
    print("the borrowed noise, its interval and the chance agree")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, serve("--incident", "none") as base:
        running = int(get(f"{base}/api/challenge/state")["current_epoch"]["id"])
        epochs = [get(f"{base}/api/epoch/{running - n}") for n in range(1, RECENT_EPOCHS + 1)]

        check_local_runs(home)
        check_paired_votes(home, base, epochs)
        check_borrowed_noise(home, base, epochs)


if __name__ == "__main__":
    main()
