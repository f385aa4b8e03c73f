"""What the checks and the benchmark share: starting the stand-in API, and running programs."""

from __future__ import annotations

import importlib.util
import json
import math
import os
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
STANDIN = PROJECT / "tests/standin"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
# Nothing listens here, so a command that wants a server it was not given fails at once.
NO_API = "http://127.0.0.1:1"
NO_CHAIN = "ws://127.0.0.1:1"
# UID 63 in every stand-in: the public development key //Alice.
MINER = "5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY"


def serve(*options: str) -> AbstractContextManager[str]:
    """Yields the base URL of a stand-in API started with `options`."""
    return started([sys.executable, str(STANDIN / "serve.py"), *options])


def serve_provider(*options: str) -> AbstractContextManager[str]:
    """The same for the site that signs statements."""
    return started([signing_python(), "-B", str(STANDIN / "provider.py"), *options])


def signing_python() -> str:
    """One that has the real wallet library: this one, or that of `.ci/run`."""
    if importlib.util.find_spec("bittensor_wallet"):
        return sys.executable
    python = CACHE / "trajrl-ci/bin/python"
    if not python.exists():
        raise SystemExit("signing statements needs `pip install bittensor-wallet`")
    return str(python)


@dataclass
class Distant:
    """A loopback server that has been put a round trip away."""

    url: str
    # The certificates to trust: its own authority's, beside all of the system's, as reading those
    # is part of a command's work. A chain node has none.
    roots: Path

    def variables(self) -> dict[str, str]:
        return {"SSL_CERT_FILE": str(self.roots)}

    def traffic(self) -> dict[str, int]:
        """Since this was last asked: `connections`, and requests by version of HTTP."""
        context = ssl.create_default_context(cafile=self.roots)
        with urllib.request.urlopen(f"{self.url}/_connections", context=context) as reply:
            counts: dict[str, int] = json.load(reply)
            return counts


@contextmanager
def distant(upstream: str, round_trip_ms: float, *, only_http1: bool = False) -> Iterator[Distant]:
    """An API is then reached over HTTPS, and a chain node as before. It needs Node.js."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["node", str(STANDIN / "distant.mjs"), upstream, str(round_trip_ms), folder]
        with started(command, HTTP1="1" if only_http1 else "") as url:
            roots = Path(folder, "roots.pem")
            if url.startswith("https:"):
                roots.write_bytes(system_roots() + Path(folder, "ca.pem").read_bytes())
            yield Distant(url, roots)


def system_roots() -> bytes:
    path = ssl.get_default_verify_paths().cafile
    if not path:
        raise SystemExit("this system's certificates were not found; name them in SSL_CERT_FILE")
    return Path(path).read_bytes()


@contextmanager
def started(command: list[str], **variables: str) -> Iterator[str]:
    env = os.environ | variables
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            base = server.stdout.readline().strip()
            if not base:
                raise SystemExit(f"the stand-in did not start: {' '.join(command)}")
            yield base
        finally:
            server.kill()


def get(url: str) -> Any:
    with urllib.request.urlopen(url) as reply:
        return json.load(reply)


def python_release(version: str) -> Path:
    """The `trajrl` command of a Python release, installed from PyPI on first use."""
    venv = CACHE / "trajrl-peers" / version
    if not (venv / "bin/trajrl").exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        install = ["install", "--quiet", "--disable-pip-version-check", f"trajrl=={version}"]
        subprocess.run([str(venv / "bin/pip"), *install], check=True)
    return venv / "bin/trajrl"


def environment(home: str, base: str) -> dict[str, str]:
    return {
        "HOME": home,
        "LANG": "C.UTF-8",
        "TRAJRL_BASE_URL": base,
        "TRAJRL_API": NO_API,
        "BT_NETWORK": NO_CHAIN,
    }


def run_in(
    home: str, program: Path, base: str, *arguments: str, **variables: str
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(program.resolve()), *arguments],
        cwd=home,
        env=environment(home, base) | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )


def run(
    program: Path, base: str, *arguments: str, codes: tuple[int, ...] = (0,), **variables: str
) -> Any:
    """Runs one command in an empty home and returns its JSON."""
    with tempfile.TemporaryDirectory() as home:
        done = run_in(home, program, base, *arguments, **variables)
    if done.returncode not in codes:
        raise SystemExit(f"`trajrl {' '.join(arguments)}` exited {done.returncode}: {done.stderr}")
    return json.loads(done.stdout)


def output(program: Path, base: str, *arguments: str) -> str:
    """The same, for a report in any format, with or without findings."""
    with tempfile.TemporaryDirectory() as home:
        done = run_in(home, program, base, *arguments)
    if done.returncode not in (0, 4):
        raise SystemExit(f"`trajrl {' '.join(arguments)}` exited {done.returncode}: {done.stderr}")
    return done.stdout


def command_lines(text: str) -> list[str]:
    """The command lines in `text`, which parts them with semicolons or line breaks."""
    lines = text.replace("\n", ";").split(";")
    return [line.strip() for line in lines if line.strip()]


def check(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise SystemExit(f"{what}: {found}, not {expected}")
    print(f"{what}: {found}")


def same(what: str, ours: Any, expected: Any, tolerance: float = 2e-6) -> None:
    """Compares lists and objects item by item. By default, numbers may be rounded to six places."""
    if isinstance(expected, list) and isinstance(ours, list) and len(ours) == len(expected):
        for index, item in enumerate(expected):
            same(f"{what}[{index}]", ours[index], item, tolerance)
    elif isinstance(expected, dict) and isinstance(ours, dict) and ours.keys() == expected.keys():
        for key, item in expected.items():
            same(f"{what}.{key}", ours[key], item, tolerance)
    elif ours != expected:
        are_numbers = isinstance(expected, float) and isinstance(ours, int | float)
        if not (are_numbers and math.isclose(ours, expected, abs_tol=tolerance)):
            raise SystemExit(f"{what}: the binary says {ours}, but it is {expected}")
