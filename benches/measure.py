"""Running a command line as a whole process, for its time or its memory."""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from standin import environment

GNU_TIME = shutil.which("gtime") or "/usr/bin/time"
# An audit exits 4 for its findings.
SUCCESSES = (0, 4)


@dataclass
class Command:
    program: Path
    line: str
    base: str
    keeps_cache: bool = False
    variables: dict[str, str] = field(default_factory=dict)
    home: tempfile.TemporaryDirectory[str] = field(default_factory=tempfile.TemporaryDirectory)
    seconds: list[float] = field(default_factory=list)

    def run(self, *wrapper: str) -> float:
        if not self.keeps_cache:
            self.home = tempfile.TemporaryDirectory()

        started = time.perf_counter()
        self.execute([*wrapper, str(self.program), *self.line.split()], subprocess.DEVNULL)
        return time.perf_counter() - started

    def execute(self, command: list[str], stdout: int) -> bytes:
        done = subprocess.run(
            command,
            env=environment(self.home.name, self.base) | self.variables,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
        )
        if done.returncode not in SUCCESSES:
            raise SystemExit(f"`{self.line}` exited {done.returncode}: {done.stderr.decode()}")
        return done.stdout

    def warm_up(self) -> None:
        """Fills the system's and the stand-in's caches, and ours where that is kept.

        A run that lacked a reply did less work and must not count, so this one reads the JSON.
        """
        words = self.line.removesuffix(" --table").split()
        output = self.execute([str(self.program), *words], subprocess.PIPE)
        if output.startswith(b"{") and (missing := json.loads(output).get("missing")):
            raise SystemExit(f"`{self.line}` lacked {missing}")

    def median_ms(self) -> float:
        return statistics.median(self.seconds) * 1000

    def peak_mib(self) -> float:
        """Through GNU time: a child of this process would start with this process's own peak."""
        with tempfile.NamedTemporaryFile("r") as report:
            self.run(GNU_TIME, "--quiet", "--format=%M", f"--output={report.name}")
            return int(report.read()) / 1024


def alternate(commands: list[Command], runs: int) -> None:
    """Takes turns, so that a busy spell of the machine falls on all alike."""
    for command in commands:
        command.warm_up()

    for turn in range(runs):
        # Whichever follows a slow command starts with colder caches, so the order changes.
        for command in commands if turn % 2 == 0 else reversed(commands):
            command.seconds.append(command.run())


def has_command(binary: Path, line: str) -> bool:
    """A baseline may be older than the command."""
    help_run = subprocess.run([binary, *line.split(), "--help"], capture_output=True)
    return help_run.returncode == 0


def baseline_cells(ours: list[Command]) -> list[str]:
    if len(ours) == 1:
        return []
    binary, baseline = ours
    ratio = binary.median_ms() / baseline.median_ms()
    return [f"{baseline.median_ms():.1f}", f"{baseline.peak_mib():.1f}", f"{ratio:.2f}"]
