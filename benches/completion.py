"""How long a shell waits for the values at a Tab."""

from __future__ import annotations

import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import Command, alternate
from standin import serve

# The most work: it reads every name, and finds the UID of each pack's miner.
TYPED = "trajrl subnet logs --pack-hash "


@dataclass
class Completion(Command):
    def execute(self, command: list[str], stdout: int) -> bytes:
        """What has been typed is one argument, spaces and all."""
        return super().execute([*command, TYPED], stdout)


def row(binary: Path, runs: int) -> list[str]:
    with serve() as base:
        analysis = Command(binary, "analyze --epochs 100", base, keeps_cache=True)
        analysis.run()

    tab = Completion(binary, "__complete zsh", base, keeps_cache=True, home=analysis.home)
    answer = tab.execute([str(binary), *tab.line.split()], subprocess.PIPE)
    count = len(answer.splitlines()) - 1
    if count < 1:
        raise SystemExit("no pack hash was completed")

    alternate([tab], runs)
    return [f"Completing one of {count} packs", f"{tab.median_ms():.1f}", f"{tab.peak_mib():.1f}"]
