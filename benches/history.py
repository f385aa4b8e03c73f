"""The local history: filling it over a slow network, and reporting from it."""

from __future__ import annotations

import json
import subprocess
import time
from pathlib import Path

from measure import GNU_TIME, Command, alternate
from standin import distant, get, serve

EPOCHS = 5000
# Otherwise the checks' provider, which nothing answers for, would count as a gap.
NO_PROVIDER = {"TRAJRL_API": ""}


def round_trips(requests: list[dict[str, float]], latency: float) -> int:
    """A request that comes most of a latency after the first of its wave starts another."""
    waves, wave_start = 0, -latency
    for at in sorted(request["at"] for request in requests):
        if at - wave_start > 0.9 * latency:
            waves, wave_start = waves + 1, at
    return waves


def first_sync(sync: Command) -> list[str]:
    """It is run once, as it takes minutes at ten times the size."""
    report = Path(sync.home.name) / "peak"
    timed = [GNU_TIME, "--format=%M", f"--output={report}", str(sync.program), *sync.line.split()]
    started = time.perf_counter()
    status = json.loads(sync.execute(timed, subprocess.PIPE))
    seconds = time.perf_counter() - started

    remark = f"The file is {status['size_bytes'] / 1e6:.0f} MB"
    return [f"{seconds * 1000:.0f}", f"{int(report.read_text()) / 1024:.1f}", remark]


def rows(binary: Path, epochs: int, latency_ms: float, runs: int) -> list[list[str]]:
    """Each is the work, its milliseconds, its MiB and a remark."""
    latency = latency_ms / 1000
    with serve("--epochs", str(epochs)) as base, distant(base, latency_ms) as server:
        variables = NO_PROVIDER | server.variables()
        sync = Command(binary, "history sync", server.url, keeps_cache=True, variables=variables)
        table = [[f"First `history sync`, {epochs:,} epochs", *first_sync(sync)]]

        get(f"{base}/_log")
        sync.run()
        trips = round_trips(get(f"{base}/_log"), latency)

        for work, line, remark in [
            ("A second", "history sync", f"{trips} turns of requests"),
            ("`trend --offline`", "trend --offline", ""),
            ("`analyze --offline`, a day", "analyze --offline", ""),
        ]:
            command = Command(binary, line, server.url, True, variables, sync.home)
            alternate([command], runs)
            table.append([work, f"{command.median_ms():.1f}", f"{command.peak_mib():.1f}", remark])
    return table
