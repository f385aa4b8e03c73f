"""Checks that a binary keeps what every release offered.

Usage: check_released.py BINARY [--record COMMIT]

That is its flags, exit codes, JSON keys and their types, and the recordings that it made. A
number that was in quotes may have become a number. With --record, BINARY is that release, and what
it offers is written to tests/standin/released/COMMIT.
"""

from __future__ import annotations

import gzip
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from standin import MINER, NO_API, STANDIN, command_lines, run_in, serve

RELEASES = STANDIN / "released"
LINES = {
    "v6": """
        status; validators --detail; scores --uid 0; submissions --failed; miner 63
        download 63 --no-save; logs -l 3; logs --miner 63 --show; logs -t cycle --show
        analyze --deep --logs; analyze --uid 0 --deep; position 63; target 63; explain 63; audit
        watch --once; challenge; winner; winners; queue; epoch 1190; epochs; leaderboard; backing
        matrix; activity 0; bench; bench-miner 63; events; progress; nodes; prices; stats; config
        pack show 63; pack hash SKILL.md; pack check SKILL.md; pack build SKILL.md
        pack diff SKILL.md SKILL.md; skills add ./SKILL.md --target skills
        epoch 5; miner nonsense; pack check absent.md
    """,
    "v5": """
        subnet analyze --uid 0 --deep --logs; subnet analyze; subnet scores
        subnet logs --miner 63 --show; matrix; target
    """,
}
RECORDED = f"""
    status; target; explain 63; audit --epochs 4; analyze --deep --epochs 4; position {MINER}
"""
COMPLETE = "nothing is missing"


def run(binary: Path, words: list[str], base: str = NO_API) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "SKILL.md").write_text("# Plan\nRead, then test.\n")
        return run_in(home, binary, base, *words)


def paths(value: object, at: str = "") -> Iterator[str]:
    """Each path that holds a value, with its type. A list's items share one path."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{at}.{key}"
            yield from paths(item, f"{at}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from paths(item, f"{at}[]")
    elif value is not None:
        yield f"{at}: {'number' if type(value) in (int, float) else type(value).__name__}"


def outcome(binary: Path, words: list[str], base: str = NO_API) -> list[str]:
    done = run(binary, words, base)
    value = json.loads(done.stdout or "null")

    facts = {f"exit {done.returncode}", *paths(value)}
    if not (isinstance(value, dict) and value.get("missing")):
        facts.add(COMPLETE)
    return sorted(facts)


def flags(binary: Path, command: list[str]) -> list[str]:
    found = set()
    for line in re.findall(r"^ +(-\S.*)", run(binary, [*command, "--help"]).stdout, re.M):
        names = line.split("  ")[0]
        found.update(re.findall(r"(?<!\S)--?[\w.-]+", names))
    return sorted(found)


def commands(binary: Path, above: list[str]) -> Iterator[list[str]]:
    yield above
    text = run(binary, [*above, "--help"]).stdout
    if listed := re.search(r"^Commands:\n(.*?)\n\n", text, re.M | re.S):
        for name in re.findall(r"^  (\S+)", listed[1], re.M):
            if name != "help":
                yield from commands(binary, [*above, name])


def record(binary: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    offered = {f"help {' '.join(words)}": flags(binary, words) for words in commands(binary, [])}

    for era, lines in LINES.items():
        with serve("--era", era) as base:
            for line in command_lines(lines):
                offered[f"{era} {line}"] = outcome(binary, line.split(), base)

    with serve() as base:
        for line in command_lines(RECORDED):
            words = line.split()
            plain = folder / f"{words[0]}.json"
            run(binary, [*words, "--record", str(plain)], base)
            offered[f"replay {line}"] = outcome(binary, [*words, "--replay", str(plain)])
            plain.with_suffix(".json.gz").write_bytes(gzip.compress(plain.read_bytes(), mtime=0))
            plain.unlink()

    (folder / "offered.json.gz").write_bytes(gzip.compress(json.dumps(offered).encode(), mtime=0))


def offered_now(binary: Path, folder: Path, key: str, bases: dict[str, str]) -> list[str]:
    how, *words = key.split()
    if how == "help":
        return flags(binary, words)
    if how == "replay":
        # A later release may want replies that an old recording lacks, and list them as missing.
        recording = folder / f"{words[0]}.json.gz"
        return [*outcome(binary, [*words, "--replay", str(recording)]), COMPLETE]
    return outcome(binary, words, bases[how])


def check(binary: Path) -> None:
    results = []
    with serve("--era", "v5") as v5, serve() as v6:
        for folder in sorted(RELEASES.iterdir()):
            offered = json.loads(gzip.decompress((folder / "offered.json.gz").read_bytes()))
            for key, expected in offered.items():
                found = offered_now(binary, folder, key, {"v5": v5, "v6": v6})
                unquoted = {path.replace(": number", ": str") for path in found}
                lost = sorted(set(expected) - set(found) - unquoted)
                results.append(not lost)
                if lost:
                    print(f"{folder.name}: {key}: no longer has {', '.join(lost[:4])}")

    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not results or not all(results))


if __name__ == "__main__":
    if sys.argv[2:3] == ["--record"]:
        record(Path(sys.argv[1]), RELEASES / sys.argv[3])
    else:
        check(Path(sys.argv[1]))
