#!/usr/bin/env python3
"""Measures trajrl on the stand-in API: against the Python releases that it replaces, and alone.

It needs Python 3.11, Node.js, OpenSSL, GNU time and bittensor-wallet.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# The benchmark starts the stand-in and installs the Python releases as the checks do.
sys.path.append(str(Path(__file__).resolve().parents[1] / ".ci"))

import chain
import completion
import dashboard
import history
import log_search
import network
import packs
import scale
import tempos
from measure import Command, alternate, baseline_cells, has_command
from standin import NO_API, PROJECT, get, python_release, serve, serve_provider

# A start takes a few milliseconds, so it needs many more runs for a steady figure.
MORE_RUNS_OF_A_START = 50


def print_row(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


@dataclass
class Benchmark:
    # The binary to measure, and perhaps a baseline after it.
    binaries: list[Path]
    latency_ms: float
    runs: int

    def print_header(self, *columns: str) -> None:
        titles = list(columns)
        if len(self.binaries) > 1:
            titles += ["Baseline, ms", "Baseline, MiB", "Time over baseline's"]
        print()
        print_row(titles)
        print("|---" * len(titles) + "|")

    def on_the_network(self) -> None:
        self.print_header(*network.COLUMNS)
        for row in network.rows(self.binaries, self.latency_ms, self.runs):
            print_row(row)

    def starting(self, folder: Path) -> None:
        self.print_header("Work", "ms", "MiB", "Python, ms", "Ratio", "Python, MiB")
        python = Command(python_release("3.0.0"), "--version", NO_API)
        alternate([python], self.runs)

        skill = folder / "SKILL.md"
        skill.write_text("Read, plan, test.\n" * 1720)
        for work, line, theirs in [
            ("`--version`", "--version", [python]),
            ("`config`", "config", []),
            ("`pack hash`, a full-size pack", f"pack hash {skill}", []),
        ]:
            ours = [Command(binary, line, NO_API, keeps_cache=True) for binary in self.binaries]
            alternate(ours, self.runs * MORE_RUNS_OF_A_START)

            ms = ours[0].median_ms()
            figures = [f"{ms:.2f}", f"{ours[0].peak_mib():.1f}", *network.python_cells(ms, theirs)]
            print_row([work, *figures, *baseline_cells(ours)])

    def measure(self, work: str, line: str, base: str, **variables: str) -> None:
        able = [binary for binary in self.binaries if has_command(binary, line)]
        ours = [Command(binary, line, base, variables=variables) for binary in able]
        alternate(ours, self.runs)
        figures = [f"{ours[0].median_ms():.1f}", f"{ours[0].peak_mib():.1f}"]
        print_row([work, *figures, *baseline_cells(ours)])

    def alone(self, folder: Path) -> None:
        self.print_header("Work", "ms", "MiB")
        print_row(completion.row(self.binaries[0], self.runs))
        print_row(dashboard.row(self.binaries[0]))
        line = f"pack check {packs.write_full_size(folder)}"
        self.measure("`pack check`, a full-size pack with Python", line, NO_API)
        line = f"pack diff {packs.write_worst_to_compare(folder)}"
        self.measure("`pack diff`, two files of 1 MiB", line, NO_API)

    def at_scale(self) -> None:
        for times in (1, 10):
            epochs = 48 * times
            with serve("--scale", str(times), "--epochs", str(max(epochs + 20, 200))) as base:
                work = f"`analyze`, {epochs} epochs, {256 * times} miners"
                self.measure(work, f"analyze --epochs {epochs}", base)

        for kind, megabytes in [("miner", 10), ("miner", 100), ("cycle", 100)]:
            with serve() as base:
                scale.plant_log(base, kind, megabytes)
                self.measure(f"`logs --show`, a {kind} log of {megabytes} MB", "logs --show", base)

        with serve() as base:
            scale.plant_dashboard(base, 10)
            line = f"soma leaderboard --dashboard-url {base}/dashboard"
            self.measure("`soma leaderboard`, a page of 10 MB", line, base)

    def history(self, times: int) -> None:
        print()
        print_row(["Work", "ms", "MiB", "Besides"])
        print("|---" * 4 + "|")
        for row in history.rows(
            self.binaries[0], history.EPOCHS * times, self.latency_ms, self.runs
        ):
            print_row(row)

    def year_of_tempos(self) -> None:
        for row in tempos.rows(self.binaries[0], self.runs):
            print_row(row)

    def chain(self, node_url: str) -> None:
        print()
        print_row(["Work", "Direct, ms", "Distant, ms", "Round trips", "Calls"])
        print("|---" * 5 + "|")
        for row in chain.rows(self.binaries[0], node_url, self.latency_ms, self.runs):
            print_row(row)

    def statements(self, folder: Path) -> None:
        with serve_provider() as base:
            pin = {"TRAJRL_MASTER_HOTKEY": get(f"{base}/_truth")["signer"]}
            saved = folder / "statement.json"
            saved.write_text(json.dumps(get(f"{base}/api/subnet/v1/tempo/latest")))
        work = f"`statement`, a file of {saved.stat().st_size / 1000:.0f} KB"
        self.measure(work, f"statement {saved}", NO_API, **pin)

        with serve_provider("--tempos", "1001", "--clean") as base:
            line = "statements --tempos 1000"
            self.measure(f"`{line}`, cold cache", line, NO_API, TRAJRL_API=base, **pin)


def build() -> Path:
    command = ["cargo", "build", "--profile", "dist", "--locked", "--quiet"]
    subprocess.run(command, cwd=PROJECT, check=True)
    return Path(os.environ.get("CARGO_TARGET_DIR", PROJECT / "target")) / "dist/trajrl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, help="default: a `dist` build of this checkout")
    parser.add_argument("--baseline", type=Path, help="another build of ours, to take turns with")
    parser.add_argument(
        "--latency", type=float, default=100, metavar="MS", help="of a round trip (default: 100)"
    )
    parser.add_argument("--runs", type=int, default=7, help="of each command (default: 7)")
    parser.add_argument("--node", metavar="URL", help="also read this loopback Subtensor node")
    parser.add_argument(
        "--long-history",
        action="store_true",
        help="also a history of 50,000 epochs, which takes 7 minutes and 4 GB",
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    for given in (options.binary, options.baseline):
        if given and not given.is_file():
            parser.error(f"there is no program at {given}")

    binaries = [(options.binary or build()).resolve()]
    if options.baseline:
        binaries.append(options.baseline.resolve())

    benchmark = Benchmark(binaries, options.latency, options.runs)
    # First, since a development node makes no blocks, and trajrl refuses one that is 5 minutes old.
    if options.node:
        benchmark.chain(options.node)
    benchmark.on_the_network()
    with tempfile.TemporaryDirectory() as folder:
        benchmark.starting(Path(folder))
        benchmark.alone(Path(folder))
        benchmark.statements(Path(folder))
    benchmark.at_scale()
    log_search.run(binaries[0], options.runs)
    benchmark.history(1)
    benchmark.year_of_tempos()
    if options.long_history:
        benchmark.history(10)


if __name__ == "__main__":
    main()
