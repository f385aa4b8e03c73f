"""Replies of ten times the usual size, made from the recorded ones."""

from __future__ import annotations

import io
import json
import random
import tarfile
from datetime import UTC, datetime, timedelta
from typing import Any

from server import PLACEHOLDER, Replies


def ok(body: Any) -> tuple[int, bytes]:
    return 200, json.dumps(body).encode()


def subnet(recorded: Replies, times: int) -> Replies:
    """48 epochs and 256 miners, `times` over."""
    replies = dict(recorded)
    epochs = [json.loads(body) for path, (status, body) in recorded.items() if "/api/epoch/" in path and status == 200]
    epochs = [epoch for epoch in epochs if epoch["epoch"]["status"] == "finalized"]
    current = int(json.loads(recorded["/api/challenge/state"][1])["current_epoch"]["id"])
    for age in range(1, 48 * times + 1):
        epoch = epochs[age % len(epochs)]
        ended = (datetime.now(UTC) - age * timedelta(minutes=30)).isoformat()
        replies[f"/api/epoch/{current - age}"] = ok(epoch | {"epoch": epoch["epoch"] | {"finalized_at": ended}})
    miners = json.loads(recorded["/api/miners"][1])["miners"]
    more = [miners[uid % 256] | {"uid": uid, "hotkey": f"5{uid:047}"} for uid in range(256, 256 * times)]
    replies["/api/miners"] = ok({"miners": miners + more})
    return replies


def archive(kind: str, megabytes: int) -> Replies:
    """One log of `kind`, miner or cycle, that unpacks to this size."""
    chance = random.Random(11)
    lines = [f"step {chance.getrandbits(40)} of the transcript ran without any trouble\n" for _ in range(300)]
    megabyte = "".join(chance.choices(lines, k=20_000)).encode()[:1_000_000]
    files = {f"episodes/scenario_{n}/testee_transcript.txt": megabyte for n in range(megabytes)}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as tar:
        for name, content in (files if kind == "miner" else {"validator.log": megabyte * megabytes}).items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    listing = ok({"logs": [{"logType": kind, "gcsUrl": f"{PLACEHOLDER.decode()}/log"}]})
    return {"/api/eval-logs?limit=50": listing, "/log": (200, packed.getvalue())}


def dashboard(megabytes: int) -> Replies:
    """A page of SOMA's dashboard of this size."""
    row = {"status": "scored", "last_submit": "2026-07-01T00:00:00Z", "category_scores": {"short": 1, "long": 0.5}}
    rows = [row | {"hotkey": f"5{n:047}", "total_score": n / 7} for n in range(megabytes * 4500)]
    data = json.dumps({"competitions": [{"competition_id": 1}], "sweMiners": rows})
    scripts = (
        f"<script>self.__next_f.push([1,{json.dumps(data[at : at + 4096])}])</script>"
        for at in range(0, len(data), 4096)
    )
    return {"/dashboard": (200, "".join(scripts).encode())}
