#!/usr/bin/env python3
"""Checks reports through Node.js's HTTPS servers: the same results, on few connections."""

from __future__ import annotations

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from standin import check, distant, run, run_in, same, serve

ROUND_TRIP_MS = 20
# For each command: the hosts that it reads from, and the keys that do not depend on the time.
LINES = {
    "analyze --deep": (1, ["summary", "weights", "scenarios", "leaderboard", "missing"]),
    "explain 63": (2, ["summary", "causes", "scenarios", "failed_tests", "missing"]),
    "position 63": (1, ["receipts", "missing"]),
}


def part(report: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    return {key: report[key] for key in keys}


def check_protocol(binary: Path, base: str, *, only_http1: bool) -> None:
    version = "1.1" if only_http1 else "2.0"
    with distant(base, ROUND_TRIP_MS, only_http1=only_http1) as server:
        for line, (hosts, keys) in LINES.items():
            expected = part(run(binary, base, *line.split()), keys)

            with tempfile.TemporaryDirectory() as home:
                # Archives are cached, so a second run leaves storage alone.
                for cache, connections in [("cold", hosts), ("warm", 1)]:
                    what = f"`{line}`, HTTP/{version}, {cache}"
                    done = run_in(home, binary, server.url, *line.split(), **server.variables())
                    same(what, part(json.loads(done.stdout), keys), expected)

                    traffic = server.traffic()
                    check(f"{what}, counted", sorted(traffic), [version, "connections"])
                    if not only_http1:
                        check(f"{what}, connections", traffic["connections"], connections)


def main() -> None:
    binary = Path(sys.argv[1])
    with serve() as base:
        check_protocol(binary, base, only_http1=False)
        check_protocol(binary, base, only_http1=True)


if __name__ == "__main__":
    main()
