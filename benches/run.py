"""Measures trajrl against the Python releases that it replaces. It needs Python 3.11, GNU time and openssl."""

from __future__ import annotations

import argparse
import ssl
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import scale
from measure import Command, alternate, build, python_release
from server import Replies, Server, load


class Case(NamedTuple):
    ours: str
    release: str
    theirs: str
    era: str
    # Round trips that each depend on the one before. With none, the server answers at once.
    trips: int = 0
    is_warm: bool = False


CASES = [
    Case("--version", "3.0.0", "--version", "v6"),
    Case("subnet status", "0.3.3", "subnet status", "v6"),
    Case("subnet analyze --uid 0 --deep --logs --table", "0.3.3", "subnet analyze --uid 0 --deep --logs", "v5", 3),
    Case("subnet analyze --deep --table", "3.0.0", "analyze --deep", "v6", 6),
    Case("subnet analyze --deep --table", "3.0.0", "analyze --deep", "v6", 2, is_warm=True),
]
ALONE = ["subnet audit --epochs 48", "subnet explain --uid 63", "subnet analyze --epochs 48"]


def compare(binary: Path, latency_ms: float, runs: int) -> None:
    print(
        "| Work | Against | Ours, ms | Python, ms | Ratio | Floor, ms | Ours, MiB | Python, MiB |\n" + "|---" * 8 + "|"
    )
    for case in CASES:
        server = Server(load(case.era))
        server.latency = latency_ms / 1000 if case.trips else 0
        ours = Command(binary, case.ours, server, keeps_cache=case.is_warm)
        theirs = Command(python_release(case.release), case.theirs, server)
        alternate([ours, theirs], runs)
        work = f"`{case.ours.removesuffix(' --table')}`, {case.era}{', warm cache' if case.is_warm else ''}"
        times = f"{ours.median_ms():.1f} | {theirs.median_ms():.0f} | {theirs.median_ms() / ours.median_ms():.1f}"
        memory = f"{ours.peak_mib():.1f} | {theirs.peak_mib():.1f}"
        print(f"| {work} | {case.release} | {times} | {case.trips * latency_ms:.0f} | {memory} |", flush=True)


def secure_server(replies: Replies, folder: Path) -> tuple[Server, dict[str, str]]:
    """A server with a certificate of its own, and variables that trust it beside all of the system's roots."""
    key, certificate, roots = folder / "key.pem", folder / "certificate.pem", folder / "roots.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
    command += f" -addext basicConstraints=critical,CA:FALSE -keyout {key} -out {certificate}"
    subprocess.run(command.split(), check=True, capture_output=True)
    roots.write_bytes(Path(ssl.get_default_verify_paths().cafile).read_bytes() + certificate.read_bytes())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return Server(replies, context), {"SSL_CERT_FILE": str(roots)}


def alone(binary: Path, latency_ms: float, runs: int, folder: Path) -> None:
    def row(work: str, command: Command) -> None:
        alternate([command], runs)
        print(f"| {work} | {command.median_ms():.1f} | {command.peak_mib():.1f} |", flush=True)

    print("\n| Work | ms | MiB |\n|---|---|---|")
    recorded = load("v6")
    slow, quick = Server(recorded), Server(recorded)
    slow.latency = latency_ms / 1000
    for line in ALONE[:2]:
        row(f"`{line}`, {latency_ms:.0f} ms, cold cache", Command(binary, line, slow))
    secure, trust = secure_server(recorded, folder)
    row("`subnet status` over HTTPS", Command(binary, "subnet status", secure, variables=trust))
    (folder / "SKILL.md").write_text("Read, plan, test.\n" * 1720)
    row("`pack hash`, a full-size pack", Command(binary, f"pack hash {folder / 'SKILL.md'}", quick))
    for times in (1, 10):
        server = Server(scale.subnet(recorded, times))
        row(
            f"`analyze`, {48 * times} epochs, {256 * times} miners",
            Command(binary, f"analyze --epochs {48 * times}", server),
        )
    for kind, megabytes in [("miner", 10), ("miner", 100), ("cycle", 100)]:
        row(
            f"`logs --show`, a {kind} log of {megabytes} MB",
            Command(binary, "logs --show", Server(scale.archive(kind, megabytes))),
        )
    server = Server(scale.dashboard(10))
    row(
        "`soma leaderboard`, a page of 10 MB",
        Command(binary, f"soma leaderboard --dashboard-url {server.base}/dashboard", server),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, default=100, metavar="MS", help="before each reply (default 100)")
    parser.add_argument("--runs", type=int, default=7, help="of each command (default 7)")
    parser.add_argument("--binary", type=Path, help="default: a release build of this checkout")
    options = parser.parse_args()
    binary = (options.binary or build()).resolve()
    compare(binary, options.latency, options.runs)
    with tempfile.TemporaryDirectory() as folder:
        alone(binary, options.latency, options.runs, Path(folder))


if __name__ == "__main__":
    main()
