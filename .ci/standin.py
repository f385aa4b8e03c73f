"""Starts the stand-in API that sits beside the project, and runs our binary against it."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
SHARED = PROJECT.parent / "shared"


@contextmanager
def serve(*options: str) -> Iterator[str]:
    """Yields the base URL of a stand-in started with `options`."""
    command = [sys.executable, str(SHARED / "standin/serve.py"), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def check(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise SystemExit(f"{what}: {found}, not {expected}")
    print(f"{what}: {found}")


def get(url: str) -> Any:
    with urllib.request.urlopen(url) as reply:
        return json.load(reply)


def run(binary: Path, base: str, *arguments: str, codes: tuple[int, ...] = (0,), **variables: str) -> Any:
    """Runs one command in an empty home and returns its JSON."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "TRAJRL_BASE_URL": base, "BT_NETWORK": "ws://127.0.0.1:1", **variables}
        done = subprocess.run(
            [str(binary.resolve()), *arguments], cwd=home, env=environment, capture_output=True, text=True, check=False
        )
    if done.returncode not in codes:
        raise SystemExit(f"`trajrl {' '.join(arguments)}` exited {done.returncode}: {done.stderr}")
    return json.loads(done.stdout)
