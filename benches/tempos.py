"""Reports on a year of tempos. The rows are written directly, as no node is that fast."""

from __future__ import annotations

import json
import random
import sqlite3
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

from measure import Command, alternate
from standin import get, serve

TEMPOS, UIDS, VALIDATORS = 7300, 256, 10
# About what a real runtime's settings take.
OUTLINE = "x" * 1500


def write_year(path: str, hotkeys: list[str]) -> None:
    """Every UID has a stake and an emission, which is more than subnet 11 has to store."""
    chance, now = random.Random(11), datetime.now(UTC)
    with sqlite3.connect(path) as file:
        file.execute("INSERT INTO subnets VALUES (1, '0x00', 11, 1, 'made up', 1)")
        file.executemany("INSERT INTO hotkeys VALUES (?, ?)", enumerate(hotkeys))
        for tempo in range(TEMPOS):
            block = 7_000_000 + 360 * tempo
            at = f"{now - timedelta(minutes=72 * (TEMPOS - tempo)):%Y-%m-%dT%H:%M:%S.000Z}"
            file.execute(
                "INSERT INTO subnet_tempos VALUES (?, 1, ?, ?, ?, ?, 0.5, 73.8, 147.6, 0.99, 1, ?)",
                (tempo, block, at, block + 9, chance.random() / 100, OUTLINE),
            )
            file.executemany(
                "INSERT INTO subnet_neurons VALUES (?, ?, ?, 6999000, ?, ?, ?, ?, ?, ?, ?)",
                (
                    (tempo, uid, uid, *(chance.random() for _ in range(3)))
                    + ((0.99, 1, 1, '{"74":1.0}') if uid < VALIDATORS else (0, 0, None, None))
                    for uid in range(UIDS)
                ),
            )
    file.close()


def rows(binary: Path, runs: int) -> list[list[str]]:
    """Each is the work, its milliseconds, its MiB and a remark."""
    with serve("--epochs", "60") as base:
        variables = {"TRAJRL_API": ""}
        sync = Command(binary, "history sync", base, True, variables)
        path = json.loads(sync.execute([str(binary), "history", "sync"], subprocess.PIPE))["path"]
        hotkeys = [row["hotkey"] for row in get(f"{base}/api/miners")["miners"]]
        write_year(path, hotkeys)
        size = f"The file is {Path(path).stat().st_size / 1e6:.0f} MB"

        table = []
        for work, line, remark in [
            ("`trend`, a year of tempos", "trend --no-api", size),
            ("`me --last 365d`", f"me {hotkeys[0]} --last 365d --offline", ""),
        ]:
            command = Command(binary, line, base, True, variables, sync.home)
            alternate([command], runs)
            table.append([work, f"{command.median_ms():.1f}", f"{command.peak_mib():.1f}", remark])
    return table
