"""Submits through both channels on a development node, and reads back with Bittensor's own library.

Usage: check_real_node.py BINARY ws://127.0.0.1:PORT

It is run on request, with `bittensor==10.5.0` installed. The node must be fresh, with the keys of
tests/data/wallets/w4 on subnet 11: `default` with at least 50 alpha staked, and `ed25519`.
"""

from __future__ import annotations

import functools
import http.server
import importlib
import json
import secrets
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from go_between import api_with, gateway_that_says_outdated
from standin import NO_API, PROJECT, check, run, run_in, serve

BINARY, NODE = Path(sys.argv[1]), sys.argv[2]
HOTKEY = "5DfhGyQdFobKM8NsWvEeAKk5EQQgYe9AydgJ7rMB6E1EqRzV"
SIGNER = ["--wallet.path", str(PROJECT / "tests/data/wallets"), "--wallet.name", "w4", "--yes"]
PASSWORD = "test-Passw0rd!"
ALPHA = 10**9


def commitments(chain: Any, folder: Path) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(folder))
    host = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{host.server_port}/pack.json"

    source, pack = folder / "SKILL.md", folder / "pack.json"
    source.write_text(f"# Trial {secrets.token_hex(4)} é\n", encoding="utf-8")
    built = run(BINARY, NO_API, "pack", "build", str(source), "-o", str(pack))

    for name in ("default", "ed25519"):
        line = ["submit", url, *SIGNER, "--wallet.hotkey", name, "--network", NODE]
        sent = run(BINARY, NO_API, *line)
        stored = chain.get_all_commitments(11)[sent["hotkey"]]
        check(f"{name} reads back", stored, f"{built['pack_hash']}|{url}")

        again = run(BINARY, NO_API, *line)
        found = (again["block"], again["extrinsic_hash"])
        check("a second run keeps the block", found, (sent["block"], None))


class Miner:
    """One case's miner: a fresh platform, a home, a pack, and the stake that it began with."""

    def __init__(self, chain: Any, base: str, home: Path, fee: int) -> None:
        self.chain, self.base, self.home, self.fee = chain, base, home, fee
        self.first_stake = self.stake()
        self.write_pack()

    def write_pack(self) -> None:
        (self.home / "SKILL.md").write_text(f"# Trial {secrets.token_hex(4)}\n")

    def stake(self) -> int:
        stored = self.chain.substrate.query("SubtensorModule", "TotalHotkeyAlpha", [HOTKEY, 11])
        return int(stored.value)

    def submit(
        self, code: int, *flags: str, base: str = "", node: str = NODE, journal: str = "data"
    ) -> Any:
        line = ["submit", "SKILL.md", "--web", *SIGNER, "--network", node, "--fee", str(self.fee)]
        variables = {"BT_WALLET_PASSWORD": PASSWORD, "XDG_DATA_HOME": str(self.home / journal)}
        done = run_in(str(self.home), BINARY, base or self.base, *line, *flags, **variables)
        if done.returncode != code:
            raise SystemExit(f"exit {done.returncode}, not {code}: {done.stderr}")
        return json.loads(done.stdout)

    def check_fees(self, count: int) -> None:
        burned = round((self.first_stake - self.stake()) / ALPHA, 6)
        check("  alpha burned", burned, count * self.fee)

    def pay_by_hand(self, *, in_batch: bool) -> str:
        """Burns the fee with Bittensor's library, and returns the receipt."""
        substrate = self.chain.substrate
        arguments = {"hotkey": HOTKEY, "amount": self.fee * ALPHA, "netuid": 11}
        call = substrate.compose_call("SubtensorModule", "recycle_alpha", arguments)
        if in_batch:
            call = substrate.compose_call("Utility", "batch_all", {"calls": [call]})

        coldkey = importlib.import_module("bittensor_wallet").Keypair.create_from_uri("//Alice")
        nonce = substrate.query("System", "Account", [coldkey.ss58_address]).value["nonce"]
        signed = substrate.create_signed_extrinsic(call, coldkey, nonce=nonce)
        receipt = substrate.submit_extrinsic(signed, wait_for_finalization=True)
        return str(receipt.get_extrinsic_identifier())


def plain_upload(miner: Miner) -> None:
    check("  status", miner.submit(0)["status"], "pending_eval")
    check("  a second run finds it", miner.submit(0)["already_submitted"], True)
    miner.check_fees(1)


def gateway_calls_a_landed_payment_outdated(miner: Miner) -> None:
    with gateway_that_says_outdated(NODE) as gateway:
        check("  status", miner.submit(0, node=gateway)["status"], "pending_eval")
    miner.submit(0)
    miner.check_fees(1)


def fallbacks_hide_a_queued_pack(miner: Miner) -> None:
    lists: dict[str, dict[str, Any]] = {
        "/api/queue": {"queue": []},
        "/api/submissions": {"submissions": []},
        f"/api/miners/{HOTKEY}": {"hotkey": HOTKEY, "recentSubmissions": []},
    }

    def fall_back(path: str, _: Any) -> tuple[int, Any] | None:
        return (200, lists[path] | {"message": "Database unavailable"}) if path in lists else None

    miner.submit(0)
    miner.write_pack()
    with api_with(miner.base, fall_back) as base:
        for journal in ("data", "elsewhere"):
            error = miner.submit(3, base=base, journal=journal)["error"]
            check("  the fallback is named", "Database unavailable" in error, True)
    miner.check_fees(1)


def journal_is_lost_after_paying(miner: Miner) -> None:
    def fail_paid_uploads(_: str, body: Any) -> tuple[int, Any] | None:
        is_paid = body and "recycle_block" in body
        return (500, {"error": "Failed to upload pack content to storage"}) if is_paid else None

    with api_with(miner.base, fail_paid_uploads) as base:
        miner.submit(3, base=base)
    miner.check_fees(1)

    result = miner.submit(0, journal="elsewhere")
    check("  the receipt is found", result["receipt"]["reused"], True)
    miner.check_fees(1)


def only_a_direct_fee_by_hand_is_a_receipt(miner: Miner) -> None:
    batched = miner.pay_by_hand(in_batch=True)
    error = miner.submit(4, "--receipt", batched)["error"]
    check("  a batch is refused", "a batch or a proxy's call" in error, True)
    check("  and not offered", miner.submit(0, "--dry-run")["receipt"], None)

    direct = miner.pay_by_hand(in_batch=False)
    receipt = miner.submit(0)["receipt"]
    check("  a direct one is found", f"{receipt['block']}-{receipt['index']}", direct)
    miner.check_fees(2)


def submissions_are_closed(chain: Any, home: Path, fee: int) -> None:
    with serve("--register", HOTKEY, "--incident", "closed") as base:
        miner = Miner(chain, base, home, fee)
        kinds = [warning["kind"] for warning in miner.submit(0, "--dry-run")["warnings"]]
        check("  the dry run warns", "contest_stopped" in kinds, True)
        check("  it is said", "submissions are closed" in miner.submit(4)["error"], True)
        miner.check_fees(0)


def uploads(chain: Any) -> None:
    cases = [
        plain_upload,
        gateway_calls_a_landed_payment_outdated,
        fallbacks_hide_a_queued_pack,
        journal_is_lost_after_paying,
        only_a_direct_fee_by_hand_is_a_receipt,
    ]
    # Each fee is larger than all before it, which a fresh platform would take for unspent.
    for fee, case in enumerate(cases, start=1):
        print(case.__name__.replace("_", " "))
        with serve("--register", HOTKEY) as base, tempfile.TemporaryDirectory() as home:
            case(Miner(chain, base, Path(home), fee))

    print("submissions are closed")
    with tempfile.TemporaryDirectory() as home:
        submissions_are_closed(chain, Path(home), len(cases) + 1)


def main() -> None:
    if urlsplit(NODE).hostname not in ("127.0.0.1", "localhost"):
        raise SystemExit("this signs with public development keys; give a node on this machine")

    bittensor = importlib.import_module("bittensor")
    chain = bittensor.Subtensor(network=NODE, fallback_endpoints=None, archive_endpoints=None)
    try:
        with tempfile.TemporaryDirectory() as folder:
            commitments(chain, Path(folder))
        uploads(chain)
    finally:
        chain.close()


if __name__ == "__main__":
    main()
