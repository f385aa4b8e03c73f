"""Running a command line as a whole process, for its time or its memory."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from server import HERE, Server

GNU_TIME = shutil.which("gtime") or "/usr/bin/time"


def build() -> Path:
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=HERE.parent, check=True)
    return Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target")) / "release/trajrl"


def python_release(version: str) -> Path:
    venv = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "trajrl-peers" / version
    if not (venv / "bin/trajrl").exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "--quiet", f"trajrl=={version}"], check=True)
    return venv / "bin/trajrl"


@dataclass
class Command:
    program: Path
    line: str
    server: Server
    keeps_cache: bool = False
    variables: dict[str, str] = field(default_factory=dict)
    home: tempfile.TemporaryDirectory[str] = field(default_factory=tempfile.TemporaryDirectory)
    seconds: list[float] = field(default_factory=list)

    def run(self, *wrapper: str) -> float:
        if not self.keeps_cache:
            self.home = tempfile.TemporaryDirectory()
        environment = {"HOME": self.home.name, "TRAJRL_BASE_URL": self.server.base, "LANG": "C.UTF-8", **self.variables}
        command = [*wrapper, str(self.program), *self.line.split()]
        started = time.perf_counter()
        done = subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        seconds = time.perf_counter() - started
        # An audit exits 4 for its findings. A run that was refused a reply did less work, and must not count.
        if done.returncode not in (0, 4) or self.server.unanswered:
            raise SystemExit(
                f"`{self.line}` exited {done.returncode}; unanswered: {self.server.unanswered}\n{done.stderr!r}"
            )
        return seconds

    def median_ms(self) -> float:
        return statistics.median(self.seconds) * 1000

    def peak_mib(self) -> float:
        """Through GNU time: a child of this process would start with this process's own peak."""
        with tempfile.NamedTemporaryFile("r") as report:
            self.run(GNU_TIME, "--quiet", "--format=%M", f"--output={report.name}")
            return int(report.read()) / 1024


def alternate(commands: list[Command], runs: int) -> None:
    """One run of each is not counted, as it fills the system's caches, and ours where that is kept."""
    for command in commands:
        command.run()
    for _ in range(runs):
        for command in commands:
            command.seconds.append(command.run())
