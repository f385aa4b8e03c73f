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

    def submit(self, code: int, *flags: str, **where: str) -> Any:
        """To a fresh platform, the smaller fees of the cases before this one look unspent."""
        return self.submit_plainly(code, "--allow", "earlier-fee", *flags, **where)

    def submit_plainly(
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

    def send_by_hand(self, pallet: str, name: str, arguments: dict[str, Any]) -> str:
        """Makes a call with the coldkey and Bittensor's library, and returns its place on chain."""
        substrate = self.chain.substrate
        call = substrate.compose_call(pallet, name, arguments)
        coldkey = importlib.import_module("bittensor_wallet").Keypair.create_from_uri("//Alice")
        nonce = substrate.query("System", "Account", [coldkey.ss58_address]).value["nonce"]
        signed = substrate.create_signed_extrinsic(call, coldkey, nonce=nonce)
        receipt = substrate.submit_extrinsic(signed, wait_for_finalization=True)
        return str(receipt.get_extrinsic_identifier())

    def pay_by_hand(self, *, in_batch: bool) -> str:
        """Burns the fee, and returns the receipt."""
        arguments = {"hotkey": HOTKEY, "amount": self.fee * ALPHA, "netuid": 11}
        if not in_batch:
            return self.send_by_hand("SubtensorModule", "recycle_alpha", arguments)
        call = self.chain.substrate.compose_call("SubtensorModule", "recycle_alpha", arguments)
        return self.send_by_hand("Utility", "batch_all", {"calls": [call]})


def plain_upload(miner: Miner) -> None:
    check("  status", miner.submit_plainly(0)["status"], "pending_eval")
    check("  a second run finds it", miner.submit(0)["already_submitted"], True)
    miner.check_fees(1)


def smaller_burn_is_named(miner: Miner) -> None:
    error = miner.submit_plainly(4)["error"]
    check("  it is named", "the burn of 1 alpha at" in error, True)
    miner.check_fees(0)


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
    check("  but named", f"at {batched} was not used" in miner.submit_plainly(4)["error"], True)

    direct = miner.pay_by_hand(in_batch=False)
    receipt = miner.submit(0)["receipt"]
    check("  a direct one is found", f"{receipt['block']}-{receipt['index']}", direct)
    miner.check_fees(2)


def fee_is_found_behind_a_busy_day(miner: Miner) -> None:
    paid = miner.pay_by_hand(in_batch=False)
    for _ in range(12):
        miner.send_by_hand("Utility", "batch_all", {"calls": []})

    receipt = miner.submit_plainly(0)["receipt"]
    check("  it is found", f"{receipt['block']}-{receipt['index']}", paid)
    miner.check_fees(1)


def contest_is_halted(miner: Miner) -> None:
    kinds = [danger["kind"] for danger in miner.submit_plainly(0, "--dry-run")["dangers"]]
    check("  the dry run lists", kinds, ["stopped"])
    check("  the flag is named", "--allow stopped" in miner.submit_plainly(4)["hint"], True)
    check("  another flag is no use", "--allow stopped" in miner.submit(4)["hint"], True)
    miner.check_fees(0)


def submissions_are_closed(miner: Miner) -> None:
    check("  it stops", "--allow stopped" in miner.submit_plainly(4)["hint"], True)
    error = miner.submit(4, "--allow", "stopped")["error"]
    check("  and if allowed, is told", "submissions are closed" in error, True)
    miner.check_fees(0)


def uploads(chain: Any) -> None:
    # Each fee is larger than all that were burned before it, which a fresh platform would take.
    cases = [
        (contest_is_halted, "halted", 50),
        (submissions_are_closed, "closed", 50),
        (plain_upload, "none", 1),
        (smaller_burn_is_named, "none", 2),
        (gateway_calls_a_landed_payment_outdated, "none", 2),
        (fallbacks_hide_a_queued_pack, "none", 3),
        (journal_is_lost_after_paying, "none", 4),
        (only_a_direct_fee_by_hand_is_a_receipt, "none", 5),
        (fee_is_found_behind_a_busy_day, "none", 6),
    ]
    for case, incident, fee in cases:
        print(case.__name__.replace("_", " "))
        options = ["--register", HOTKEY, "--incident", incident]
        with serve(*options) as base, tempfile.TemporaryDirectory() as home:
            case(Miner(chain, base, Path(home), fee))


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
