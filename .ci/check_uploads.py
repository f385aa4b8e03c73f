"""Sends each kind of upload to a server that checks its signature with someone else's code.

Usage: check_uploads.py BINARY, with rclone on the PATH and bittensor-wallet installed.
"""

from __future__ import annotations

import hashlib
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from standin import PROJECT, check, run, serve

BINARY = Path(sys.argv[1])
HOTKEY = "5DfhGyQdFobKM8NsWvEeAKk5EQQgYe9AydgJ7rMB6E1EqRzV"
SIGNER = ["--wallet.path", str(PROJECT / "tests/data/wallets"), "--wallet.name", "w4", "--yes"]


def announced_url(log: Iterable[str]) -> str:
    for line in log:
        if found := re.search(r"http://127\.0\.0\.1:\d+", line):
            return found[0]
    raise SystemExit("rclone did not start")


@contextmanager
def rclone(protocol: str, folder: Path, *options: str) -> Iterator[str]:
    command = ["rclone", "serve", protocol, str(folder), *options]
    command += ["--addr", "127.0.0.1:0", "--dir-cache-time", "0s", "--config", ""]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            yield announced_url(server.stderr)
        finally:
            server.kill()


def bucket(folder: Path, source: str) -> None:
    (folder / "packs").mkdir()
    with (
        rclone("s3", folder, "--auth-key", "TRIALKEY,secret") as endpoint,
        rclone("http", folder / "packs") as public,
    ):
        line = ["pack", "upload", source, "--bucket", "packs", "--endpoint-url", endpoint]

        keys = {"AWS_ACCESS_KEY_ID": "TRIALKEY", "AWS_SECRET_ACCESS_KEY": "wrong"}
        refusal = run(BINARY, endpoint, *line, codes=(4,), **keys)["error"]
        check("a wrong secret is refused", "SignatureDoesNotMatch" in refusal, True)

        keys["AWS_SECRET_ACCESS_KEY"] = "secret"
        refusal = run(BINARY, endpoint, *line, codes=(4,), **keys)["error"]
        check("a private bucket is noticed", "could not fetch" in refusal, True)
        hosted = run(BINARY, endpoint, *line, "--public-url", public, codes=(0,), **keys)

    stored = (folder / "packs" / hosted["url"].rsplit("/")[-1]).read_bytes()
    check("the stored bytes hash to", hashlib.sha256(stored).hexdigest(), hosted["pack_hash"])


def platforms(source: str) -> None:
    with serve("--register", HOTKEY, "--no-fee") as base:
        submitted = run(BINARY, base, "submit", source, "--web", "--fee", "0", *SIGNER)
        check("the pack", submitted["status"], "pending_eval")

        line = ["soma", "upload", source, "--platform-url", base, "--allow", "syntax", *SIGNER]
        check("SOMA accepts", run(BINARY, base, *line)["ok"], True)
        check("but only once", "409" in run(BINARY, base, *line, codes=(4,))["error"], True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        source = Path(name, "SKILL.md")
        source.write_text('# "Café" 🚀 \\ / \x7f\x1b\u2028\n', encoding="utf-8")
        bucket(Path(name), str(source))
        platforms(str(source))


if __name__ == "__main__":
    main()
