"""Submits through both channels on a development node, and reads back with Bittensor's own library.

Usage: check_real_node.py BINARY ws://127.0.0.1:PORT

It is run on request, with `bittensor==10.5.0` installed. The node must be fresh, with the keys of
tests/data/wallets/w4 on subnet 11: `default` with at least 50 alpha staked, and `ed25519`.
"""

from __future__ import annotations

import functools
import http.server
import importlib
import secrets
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from standin import PROJECT, check, run, serve

BINARY, NODE = Path(sys.argv[1]), sys.argv[2]
HOTKEY = "5DfhGyQdFobKM8NsWvEeAKk5EQQgYe9AydgJ7rMB6E1EqRzV"
SIGNER = [
    "--network",
    NODE,
    "--wallet.path",
    str(PROJECT / "tests/data/wallets"),
    "--wallet.name",
    "w4",
    "--yes",
]
NO_API = "http://127.0.0.1:1"


def commitments(chain: Any, folder: Path) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(folder))
    host = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{host.server_port}/pack.json"
    built = run(
        BINARY, NO_API, "pack", "build", str(folder / "SKILL.md"), "-o", str(folder / "pack.json")
    )
    for name in ("default", "ed25519"):
        sent = run(BINARY, NO_API, "submit", url, *SIGNER, "--wallet.hotkey", name)
        check(
            f"{name} reads back",
            chain.get_all_commitments(11)[sent["hotkey"]],
            f"{built['pack_hash']}|{url}",
        )
        again = run(BINARY, NO_API, "submit", url, *SIGNER, "--wallet.hotkey", name)
        check(
            "a second run keeps the block",
            (again["block"], again["extrinsic_hash"]),
            (sent["block"], None),
        )


def upload(chain: Any, folder: Path) -> None:
    (folder / "password").write_text("test-Passw0rd!\n")
    line = [
        "submit",
        str(folder / "SKILL.md"),
        "--web",
        *SIGNER,
        "--password-file",
        str(folder / "password"),
    ]
    with serve("--register", HOTKEY) as base:
        before = chain.substrate.query("SubtensorModule", "TotalHotkeyAlpha", [HOTKEY, 11]).value
        check("the upload's status", run(BINARY, base, *line)["status"], "pending_eval")
        check("a second run finds it", run(BINARY, base, *line)["already_submitted"], True)
        after = chain.substrate.query("SubtensorModule", "TotalHotkeyAlpha", [HOTKEY, 11]).value
    check(
        f"alpha burned, from {before / 1e9} to {after / 1e9}", round((before - after) / 1e9, 6), 50
    )


def main() -> None:
    if urlsplit(NODE).hostname not in ("127.0.0.1", "localhost"):
        raise SystemExit("this signs with public development keys; give a node on this machine")
    bittensor = importlib.import_module("bittensor")
    chain = bittensor.Subtensor(network=NODE, fallback_endpoints=None, archive_endpoints=None)
    try:
        with tempfile.TemporaryDirectory() as name:
            Path(name, "SKILL.md").write_text(
                f"# Trial {secrets.token_hex(4)} é\n", encoding="utf-8"
            )
            commitments(chain, Path(name))
            upload(chain, Path(name))
    finally:
        chain.close()


if __name__ == "__main__":
    main()
