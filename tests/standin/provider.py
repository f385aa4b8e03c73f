#!/usr/bin/env python3
"""A loopback stand-in for provider.trajrl.com. It prints its base URL, then serves.

The history is made up. //Alice signs and //Bob is the owner, at UID 0. Signing needs the real
wallet library: `pip install bittensor-wallet`.

  GET /api/subnet/v1/tempo/latest, /api/subnet/v1/tempo/N
  GET /_truth  what a correct client should conclude. `planted` maps each kind of fault to its
               tempo; `totals` is alloc_uusd by coldkey over `counted`, those of the newest 20
               tempos that verify

Unless --clean, seven tempos are each wrong in one way. None is next to another or the latest:
  signature     signed by //Eve, while `signer` still names //Alice
  digest        result_json was edited after signing
  alloc         one hotkey's alloc_uusd is understated, and properly signed
  band          the market for one spec fell, and its price did not follow
  constitution  concentration_bps is 3000, and the numbers follow from that
  continuity    one coldkey's debt from the tempo before is gone
  missing       404; debts and prices pass over it unchanged
"""

from __future__ import annotations

import argparse
import hashlib
import heapq
import importlib
import json
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from allocation import Json, derive, median

NETUID = 11
ROUTE = "/api/subnet/v1/tempo/"
TEMPO_BLOCKS, BLOCK_SECONDS = 361, 12
KNOWN_BLOCK, KNOWN_TIME = 9_458_199, 1_794_102_118  # 2026-11-08T01:41:58Z on the main network
RAILS = {
    "version": 1,
    "band_bps": 2500,
    "max_move_bps": 1000,
    "concentration_bps": 2000,
    "bonus_cap_ppm": 200_000,
    "bonus_budget_ppm": 100_000,
    "bonus_enabled": False,
}
LIVE = ["tdx.c3-4", "tdx.c3-8", "tdx.c3-16"]
USUAL = {
    "tdx.c3-4": 280_000,
    "tdx.c3-8": 560_000,
    "tdx.c3-16": 1_120_000,
    "gpu.h100": 2_650_000,
    "alpha": 1_490_000,
}
FAULTS = ["signature", "digest", "alloc", "band", "constitution", "continuity", "missing"]


def keypair_type() -> Any:
    return importlib.import_module("bittensor_wallet").Keypair


@cache
def key(uri: str) -> Any:
    return keypair_type().create_from_uri(uri)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def envelope(result: Json, uri: str = "//Alice") -> Json:
    """Sign `result` as it stands, right or wrong. Signatures are randomised; digests are not."""
    text = compact(result)
    digest = hashlib.sha256(text.encode()).hexdigest()
    signature = key(uri).sign(
        f"trajrl-sn11:tempo:v1:{result['netuid']}:{result['tempo']}:{digest}".encode()
    )
    return {
        "v": 1,
        "netuid": result["netuid"],
        "tempo": result["tempo"],
        "result_json": text,
        "digest": digest,
        "signature": signature.hex(),
        "signer": key(uri).ss58_address,
    }


def window(tempo: int) -> Json:
    first, last = ((tempo + n) * TEMPO_BLOCKS - NETUID - 1 for n in (0, 1))
    start, end = (KNOWN_TIME + (block - KNOWN_BLOCK) * BLOCK_SECONDS for block in (first, last))
    return {"start_block": first, "end_block": last, "start_ts": start, "end_ts": end}


@dataclass
class Miner:
    hotkey: str
    uid: int | None
    machines: dict[str, int]


class History:
    """Settles tempo after tempo. The first three coldkeys have fixed parts and never leave."""

    def __init__(self, seed: int, tempos: int, accounts: int, now: datetime, clean: bool) -> None:
        self.rng = rng = random.Random(seed)
        self.latest = int(now.timestamp() - window(0)["end_ts"]) // (TEMPO_BLOCKS * BLOCK_SECONDS)
        self.first = self.latest - tempos + 1
        ages = [age + gap for gap, age in enumerate(sorted(rng.sample(range(2, 11), len(FAULTS))))]
        slots = {
            kind: self.latest - age
            for kind, age in zip(FAULTS, rng.sample(ages, len(ages)), strict=True)
        }
        self.planted = {} if clean else slots
        self.outages = {slots["continuity"] - 1, self.latest - 1}

        self.free_uids = list(range(1, 4 * accounts + 4))
        self.members: dict[str, list[Miner]] = {}
        self.capped, self.debtor, mixed = self.join(4), self.join(1), self.join(2)
        for miner in self.members[self.capped]:
            miner.machines = {"tdx.c3-4": 30, "tdx.c3-8": 15}
        self.unmappable = self.members[mixed][0]
        self.deregister(self.unmappable)
        while len(self.members) < accounts:
            self.join(rng.randint(1, 4))

        self.market = dict(USUAL)
        self.prices: dict[str, int] = {}
        self.debts: dict[str, int] = {}
        self.replies: dict[int, bytes] = {}
        self.counted: list[int] = []
        self.totals: Counter[str] = Counter()
        faults = {tempo: kind for kind, tempo in self.planted.items()}
        for tempo in range(self.first, self.latest + 1):
            self.advance(accounts)
            if faults.get(tempo) != "missing":
                self.publish(self.settle(tempo, faults.get(tempo)), faults.get(tempo))

    def address(self) -> str:
        return str(keypair_type().create_from_seed(self.rng.randbytes(32).hex()).ss58_address)

    def join(self, hotkeys: int) -> str:
        rng, coldkey = self.rng, self.address()
        fleets = [
            {spec: rng.randint(1, 2) for spec in rng.choices(LIVE, [7, 3, 1], k=2)}
            for _ in range(hotkeys)
        ]
        self.members[coldkey] = [
            Miner(self.address(), heapq.heappop(self.free_uids), fleet) for fleet in fleets
        ]
        return coldkey

    def deregister(self, miner: Miner) -> None:
        """Free the UID; the next hotkey to join may take it."""
        if miner.uid is not None:
            heapq.heappush(self.free_uids, miner.uid)
        miner.uid = None

    def advance(self, accounts: int) -> None:
        rng = self.rng
        for name, usual in USUAL.items():
            self.market[name] += (usual - self.market[name]) // 12 + round(
                usual * rng.uniform(-0.015, 0.015)
            )
        if len(self.members) > max(3, accounts - 2) and rng.random() < 0.2:
            for miner in self.members.pop(rng.choice(list(self.members)[3:])):
                self.deregister(miner)
        if len(self.members) <= accounts and rng.random() < 0.25:
            self.join(rng.randint(1, 4))

    def quote(self, spec: str, slump: bool) -> Json:
        rng, level = self.rng, self.market[spec]
        names = ["aws", "azure", "gcp"] + (["runpod"] if spec != LIVE[0] else [])
        values = [round(level * rng.uniform(0.94, 1.06) * (0.7 if slump else 1)) for _ in names]
        before = self.prices.get(spec)
        self.prices[spec] = level
        return {
            "class": "sandbox" if spec in LIVE else "gpu",
            "spec": spec,
            "status": "live" if spec in LIVE else "planned",
            "price_uusd": level,
            "prev_price_uusd": before,
            "ref_median_uusd": median(values),
            "sources": [
                {"name": n, "value_uusd": v, "hash": rng.randbytes(32).hex()}
                for n, v in zip(names, values, strict=True)
            ],
        }

    def service(self, miner: Miner, may_order: bool) -> Json:
        rng = self.rng
        seconds = round(
            TEMPO_BLOCKS * BLOCK_SECONDS * (rng.uniform(0.5, 1) if rng.random() < 0.1 else 1)
        )
        supply = [
            {"spec": spec, "muh": n * seconds * 1000 // 3600, "eligible_muh": 0}
            for spec, n in miner.machines.items()
        ]
        orders = rng.randint(500_000, 4_000_000) if may_order and rng.random() < 0.02 else 0
        return {"hotkey": miner.hotkey, "uid": miner.uid, "supply": supply, "orders_uusd": orders}

    def account(self, coldkey: str, tempo: int) -> Json:
        """A coldkey that has left stays listed, without hotkeys, for as long as it owes."""
        rng, miners = self.rng, self.members.get(coldkey, [])
        earnings = sum(
            self.market[spec] * n for miner in miners for spec, n in miner.machines.items()
        )
        if coldkey == self.debtor:
            penalties = 4 * earnings if tempo in self.outages else 0
        else:
            penalties = (
                round(earnings * rng.uniform(0.1, 4))
                if coldkey != self.capped and rng.random() < 0.03
                else 0
            )
        return {
            "coldkey": coldkey,
            "opening_uusd": self.debts.get(coldkey, 0),
            "penalties_uusd": penalties,
            "hotkeys": [self.service(miner, coldkey != self.debtor) for miner in miners],
        }

    def settle(self, tempo: int, fault: str | None) -> Json:
        if fault == "continuity":
            del self.debts[self.debtor]
        result = derive(
            {
                "v": 1,
                "netuid": NETUID,
                "tempo": tempo,
                "window": window(tempo),
                "rule_version": "baseline-v1",
                "catalog_version": 1,
                "inputs_digest": self.rng.randbytes(32).hex(),
                "allocation": None,
                "exceptions": [],
                "rails": RAILS | ({"concentration_bps": 3000} if fault == "constitution" else {}),
                "prices": [
                    self.quote(spec, fault == "band" and spec == LIVE[0])
                    for spec in USUAL
                    if spec != "alpha"
                ],
                "emission": {
                    "alpha_budget_rao": 148_010_000_000,
                    "alpha_price_uusd": self.market["alpha"],
                },
                "accounts": [
                    self.account(coldkey, tempo) for coldkey in sorted({*self.members, *self.debts})
                ],
                "recycle": {"hotkey": key("//Bob").ss58_address, "uid": 0},
            }
        )
        self.debts = {
            row["coldkey"]: row["closing_uusd"] for row in result["accounts"] if row["closing_uusd"]
        }
        return result

    def publish(self, result: Json, fault: str | None) -> None:
        tempo = result["tempo"]
        if fault == "alloc":
            next(row for row in result["accounts"] if row["coldkey"] == self.capped)["hotkeys"][0][
                "alloc_uusd"
            ] //= 2
        sealed = envelope(result)
        if fault == "signature":
            sealed["signature"] = envelope(result, "//Eve")["signature"]
        if fault == "digest":
            sealed["result_json"] = compact(result | {"catalog_version": 2})
        self.replies[tempo] = compact(sealed).encode()
        if not fault and tempo > self.latest - 20:
            self.counted.append(tempo)
            self.totals.update(
                {
                    row["coldkey"]: sum(m["alloc_uusd"] for m in row["hotkeys"])
                    for row in result["accounts"]
                }
            )

    def truth(self) -> Json:
        return {
            "signer": key("//Alice").ss58_address,
            "owner": key("//Bob").ss58_address,
            "first": self.first,
            "latest": self.latest,
            "planted": self.planted,
            "counted": self.counted,
            "totals": self.totals,
            "capped_coldkey": self.capped,
            "debtor_coldkey": self.debtor,
            "unmappable_hotkey": self.unmappable.hotkey,
        }


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__(("127.0.0.1", options.port), Handler)
        self.base = f"http://127.0.0.1:{self.server_port}"
        now = datetime.fromisoformat(options.now) if options.now else datetime.now(UTC)
        history = History(options.seed, options.tempos, options.accounts, now, options.clean)
        self.latency = options.latency / 1000
        self.replies = {f"{ROUTE}{tempo}": body for tempo, body in history.replies.items()}
        self.replies |= {
            f"{ROUTE}latest": history.replies[history.latest],
            "/_truth": compact(history.truth()).encode(),
        }

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        time.sleep(self.server.latency)
        path = self.path.partition("?")[0]
        body = self.server.replies.get(path, b'{"error":"not found"}')
        self.send_response(200 if path in self.server.replies else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument(
        "--tempos",
        type=int,
        default=120,
        metavar="N",
        help="length of the history, at least 20 unless --clean",
    )
    parser.add_argument(
        "--accounts",
        type=int,
        default=30,
        metavar="N",
        help="about this many coldkeys at a time, at least 3",
    )
    parser.add_argument(
        "--latency", type=float, default=0, metavar="MS", help="delay before each reply"
    )
    parser.add_argument(
        "--now", metavar="ISO", help="the world's present, with a zone (default: the clock)"
    )
    parser.add_argument("--clean", action="store_true", help="plant no faults")
    parser.add_argument("--port", type=int, default=0)
    options = parser.parse_args()
    if options.tempos < (1 if options.clean else 20) or options.accounts < 3:
        parser.error("too few tempos or accounts; see --help")
    server = Server(options)
    print(server.base, flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
