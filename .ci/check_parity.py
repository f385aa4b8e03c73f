"""Runs the same command lines through our binary and the Python releases that it replaces.

Usage: check_parity.py BINARY [SEED]

A line passes when every value in Python's JSON is in ours, at the same path. A number that
Python leaves in quotes must be that number.
"""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from standin import MINER, command_lines, get, python_release, run, run_in, serve


class Suite(NamedTuple):
    release: str
    era: str
    their_prefix: str
    our_prefix: str
    lines: str


LINES_OF_0_2 = """
    validators; scores; scores --uid 0; scores {validator}; miner --uid 63; miner {miner}
"""
LINES_OF_0_3 = """
    status; status -j; submissions; submissions --failed
    download -u 63; download --uid 104; download {miner}; download {miner} {pack}
    logs; logs -v {validator} -l 20; logs --miner {miner}; logs --eval-id 20260329_1430_w42
    logs --pack-hash {pack}; logs --type miner -m {miner}; logs -t cycle --validator {validator}
    logs --miner {miner} --show; logs -t cycle -s; logs --miner {miner} --dump-to debug
"""
LINES_OF_3_0 = """
    challenge; winner; winner --history 20; winner --history 0; winners; leaderboard; epoch 1190
    queue; queue --eligible-only; submissions; submissions --failed
    validators; validators --detail; scores --uid 5; progress; nodes; nodes --type validator
    activity {validator} --limit 50; activity -u 0; miner --uid 0; miner -u 63; pack {miner} {pack}
    logs -V {validator} --limit 20; logs --miner {miner} --show; stats; prices
    events --limit 20; events --since 2026-05-21T00:00:00Z
    bench; bench --spec 23; bench-miner {miner}; bench-miner {miner} --spec 23
"""
SUITES = [
    Suite("0.2.1", "v5", "", "subnet", LINES_OF_0_2),
    Suite("0.3.3", "v5", "subnet", "subnet", LINES_OF_0_3),
    Suite("3.0.0", "v6", "", "", LINES_OF_3_0),
]


def differences(theirs: object, ours: object, path: str = "") -> Iterator[str]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key, value in theirs.items():
            if key in ours:
                yield from differences(value, ours[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is missing"
    elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        for index, value in enumerate(theirs):
            yield from differences(value, ours[index], f"{path}[{index}]")
    elif isinstance(theirs, str) and type(ours) in (int, float):
        if theirs.strip("-.0123456789") or float(theirs) != ours:
            yield f"{path}: {theirs} against {ours}"
    # To Python, True equals 1.
    elif theirs != ours or isinstance(theirs, bool) != isinstance(ours, bool):
        yield f"{path}: {str(theirs)[:60]} against {str(ours)[:60]}"


def problem_with(binary: Path, base: str, suite: Suite, line: str) -> str | None:
    theirs = run(python_release(suite.release), base, *f"{suite.their_prefix} {line}".split())
    with tempfile.TemporaryDirectory() as home:
        ours = run_in(home, binary, base, *f"{suite.our_prefix} {line}".split())

    if ours.returncode:
        return f"exit {ours.returncode}: {ours.stderr.strip()}"
    return next(differences(theirs, json.loads(ours.stdout)), None)


def main() -> None:
    binary = Path(sys.argv[1])
    seed = sys.argv[2] if len(sys.argv) > 2 else "11"

    results = []
    for suite in SUITES:
        with serve("--era", suite.era, "--seed", seed) as base:
            pack = get(f"{base}/api/miners/{MINER}")["packHash"]
            validator = get(f"{base}/api/validators")["validators"][0]["hotkey"]
            lines = suite.lines.format(miner=MINER, pack=pack, validator=validator)

            for line in command_lines(lines):
                problem = problem_with(binary, base, suite, line)
                results.append(problem is None)
                if problem:
                    print(f"{suite.release} `{line}`: {problem}")

    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
