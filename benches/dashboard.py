"""How soon the dashboard answers a key while every request hangs."""

from __future__ import annotations

import json
import os
import pty
import select
import subprocess
import tempfile
import termios
import time
import urllib.request
from pathlib import Path

from standin import environment, serve

ROWS_AND_COLUMNS = (45, 160)
# Each tab, a sort, a pack that expands and a report that opens. Each key changes the screen.
KEYS = "2js \r1345678?9" * 3
QUIET_SECONDS = 0.05
PATIENCE_SECONDS = 60


def read_some(terminal: int, seconds: float) -> bytes:
    ready, _, _ = select.select([terminal], [], [], seconds)
    return os.read(terminal, 65536) if ready else b""


def wait_for(terminal: int, text: bytes) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    seen = b""
    while text not in seen:
        if time.monotonic() > deadline:
            raise SystemExit(f"the dashboard never showed {text!r}")
        seen += read_some(terminal, 1)


def seconds_to_redraw(terminal: int, key: str) -> float:
    """Until the last byte of the frame."""
    while read_some(terminal, QUIET_SECONDS):
        pass

    pressed = time.perf_counter()
    os.write(terminal, key.encode())
    if not read_some(terminal, PATIENCE_SECONDS):
        raise SystemExit(f"the dashboard did not answer {key!r}")
    # A frame may come in several pieces.
    drawn = time.perf_counter()
    while read_some(terminal, QUIET_SECONDS / 5):
        drawn = time.perf_counter()
    return drawn - pressed


def peak_mib(pid: int) -> str:
    """Only Linux tells it of a process that is still running."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return ""
    kib = status.read_text().split("VmHWM:")[1].split()[0]
    return f"{int(kib) / 1024:.1f}"


def row(binary: Path) -> list[str]:
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(its_end, ROWS_AND_COLUMNS)

    with serve() as base, tempfile.TemporaryDirectory() as home:
        watch = subprocess.Popen(
            [binary, "watch", "63"],
            env=environment(home, base) | {"TERM": "xterm-256color"},
            stdin=its_end,
            stdout=its_end,
            stderr=its_end,
        )
        try:
            wait_for(terminal, b"Ceiling")
            stall = {"path": "/api", "times": 10_000, "mode": "stall"}
            urllib.request.urlopen(f"{base}/_fault", json.dumps(stall).encode()).close()

            slowest = max(seconds_to_redraw(terminal, key) for key in KEYS)
            memory = peak_mib(watch.pid)
        finally:
            watch.kill()
            watch.wait()

    work = f"`watch`, the slowest of {len(KEYS)} keys while requests hang"
    return [work, f"{slowest * 1000:.1f}", memory]
