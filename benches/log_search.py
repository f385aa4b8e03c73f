"""How many megabytes of unpacked log `logs --grep` reads in a second. The target is 100."""

from __future__ import annotations

import json
import random
import subprocess
from pathlib import Path

from measure import Command, alternate
from scale import MEGABYTE, packed, plant
from standin import serve

WORDS = (
    "ls cat grep python pytest /app/out.json failed passed retry error: timeout warning the of "
    "reading writing commit merge conflict assert Traceback import return None True café →"
)
# One that the regex engine can skip towards, and one that it must try at every byte.
PATTERNS = ["needle", r"\w+[_-]\d+[_-]needle -i"]


def transcript(chance: random.Random) -> bytes:
    """A megabyte with one match in it. No line comes twice, so it packs as poorly as a real one."""
    words = WORDS.split()
    lines = [
        f"{chance.getrandbits(32):x} {' '.join(chance.choices(words, k=chance.randint(1, 16)))}\n"
        for _ in range(20_000)
    ]
    return (b"step_1_needle\n" + "".join(lines).encode())[:MEGABYTE]


def plant_logs(base: str, count: int, megabytes: int) -> None:
    text = transcript(random.Random(11))
    files = {f"episodes/scenario_{n}/testee_transcript.txt": text for n in range(megabytes)}
    rows = [{"logType": "miner", "gcsUrl": f"{base}/log/{n}"} for n in range(count)]

    plant(base, "/api/eval-logs", json.dumps({"logs": rows}).encode())
    plant(base, "/log/", packed(files))


def measure(binary: Path, base: str, pattern: str, work: str, megabytes: int, runs: int) -> None:
    line = f"logs --grep {pattern}"
    cold, warm = (Command(binary, line, base, keeps_cache) for keeps_cache in (False, True))
    alternate([cold, warm], runs)

    found = json.loads(warm.execute([str(binary), *line.split()], subprocess.PIPE))
    if (found["bytes_searched"], found["match_count"]) != (megabytes * MEGABYTE, megabytes):
        raise SystemExit(f"`{line}` did not search all that was planted")

    speeds = [f"{megabytes * 1000 / command.median_ms():.0f}" for command in (cold, warm)]
    print(f"| `{line}`, {work} | {' | '.join(speeds)} | {cold.peak_mib():.1f} |", flush=True)


def run(binary: Path, runs: int) -> None:
    print("\n| Work | MB/s, cold cache | MB/s, warm cache | MiB |\n|---|---|---|---|")
    for count, megabytes, work in [(1, 50, "one log of 50 MB"), (40, 5, "40 logs of 5 MB")]:
        with serve() as base:
            plant_logs(base, count, megabytes)
            for pattern in PATTERNS:
                measure(binary, base, pattern, work, count * megabytes, runs)
