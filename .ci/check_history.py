#!/usr/bin/env python3
"""Syncs stand-ins, and checks the offline reports, the trend and the file. Usage: BINARY"""

from __future__ import annotations

import gzip
import json
import sqlite3
import statistics
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from standin import check, command_lines, get, run_in, same, serve

LINES = """
    analyze --deep --logs; analyze 0; analyze --spec 23; analyze --last 60d; audit
    audit --spec 23; epochs; epochs --miner 63; epoch 1090; matrix; scores 5; validator 17
    trend; trend --by spec; explain 63
"""
WHEN_SICK = "analyze; audit; validator 0; epochs; trend"
# These say for how long something has been so, which a moment's difference can change.
CLOCK_KEYS = {"detail", "evidence"}


def document(home: str, binary: Path, base: str, line: str) -> Any:
    done = run_in(home, binary, base, *line.split(), TRAJRL_API="")
    if done.returncode not in (0, 4):
        raise SystemExit(f"`{line}` exited {done.returncode}: {done.stderr}")
    return json.loads(done.stdout)


def comparable(value: Any) -> Any:
    if isinstance(value, list):
        return [comparable(item) for item in value if not is_offline_warning(item)]
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items() if key not in CLOCK_KEYS}
    return value


def is_offline_warning(item: Any) -> bool:
    return isinstance(item, dict) and item.get("kind") == "offline"


def check_offline(binary: Path, base: str, home: str, lines: str) -> None:
    for line in command_lines(lines):
        with tempfile.TemporaryDirectory() as newcomer:
            online = document(newcomer, binary, base, line)
        if line.startswith("explain"):
            # Its archives are in the cache, not in the history.
            document(home, binary, base, line)

        get(f"{base}/_log")
        offline = document(home, binary, base, f"{line} --offline")
        same(f"requests of `{line} --offline`", get(f"{base}/_log"), [])
        same(f"`{line} --offline`", comparable(offline), comparable(online), 0)


def check_file(path: str, replies: list[Any]) -> None:
    """As a user's own program would read it."""
    with closing(sqlite3.connect(path)) as file:
        stored = file.execute("SELECT reply FROM epoch_replies ORDER BY epoch")
        same("replies", [json.loads(gzip.decompress(row[0])) for row in stored], replies, 0)
        results = file.execute("SELECT epoch, validator, scenario, score FROM scenario_results")
        found = sorted(results)

    expected = sorted(
        (int(reply["epoch"]["id"]), vote["validator_hotkey"], name, result["score"])
        for reply in replies
        for vote in reply["submissions"]
        for name, result in (vote["challenger"]["scenario_results"] or {}).items()
    )
    check("Python's sqlite3 reads every scenario's result", found == expected, True)


def check_trend(trend: Any, replies: list[Any]) -> None:
    days = defaultdict(list)
    for reply in replies:
        days[reply["epoch"]["finalized_at"][:10], reply["epoch"]["spec_number"]].append(reply)

    for period, ((_, spec), day) in zip(trend["periods"], days.items(), strict=True):
        stated = [reply["epoch"]["consensus_score"] for reply in day]
        scores = [float(score) for score in stated if score is not None]
        expected = [spec, len(day), len(day) - len(scores), statistics.median(scores)]
        keys = ["spec", "epochs", "missed_quorum", "median_score"]
        same("a day", [period[key] for key in keys], expected)

        for row in period["validators"]:
            ballots = [
                vote["challenger"]
                for reply in day
                for vote in reply["submissions"]
                if vote["validator_hotkey"] == row["hotkey"] and not vote["challenger"]["rejected"]
            ]
            results = [r for ballot in ballots for r in ballot["scenario_results"].values()]
            spend = sum(result["judge"]["cost_usd"] for result in results) if results else None
            same("participation", row["participation"], len(ballots) / len(day))
            same("spend", row["spend_usd"], spend)
    check("days whose trend was worked out again", len(trend["periods"]), len(days))


def main() -> None:
    binary = Path(sys.argv[1])
    with serve("--epochs", "150") as base, tempfile.TemporaryDirectory() as home:
        synced = document(home, binary, base, "history sync")
        check("epochs synced", synced["epochs"], 150)
        check_offline(binary, base, home, LINES)

        replies = [get(f"{base}/api/epoch/{number}") for number in range(1000, 1150)]
        check_file(synced["path"], replies)
        check_trend(document(home, binary, base, "trend --offline"), replies)

    for incident in ("closed", "halted"):
        world = serve("--incident", incident, "--epochs", "60")
        with world as base, tempfile.TemporaryDirectory() as home:
            document(home, binary, base, "history sync")
            check_offline(binary, base, home, WHEN_SICK)
    print("Offline reports equal online ones")


if __name__ == "__main__":
    main()
