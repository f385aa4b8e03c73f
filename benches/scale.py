"""Replies far larger than usual, planted in a running stand-in."""

from __future__ import annotations

import io
import json
import random
import tarfile
import urllib.request

MEGABYTE = 1_000_000


def plant(base: str, path: str, body: bytes) -> None:
    """Has the stand-in answer every request for a path that starts with `path`."""
    fault = {"path": f"^{path}", "body_hex": body.hex()}
    urllib.request.urlopen(f"{base}/_fault", json.dumps(fault).encode()).close()


def packed(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz", compresslevel=1) as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return archive.getvalue()


def plant_log(base: str, kind: str, megabytes: int) -> None:
    """One log of `kind`, miner or cycle, that unpacks to this size."""
    chance = random.Random(11)
    steps = [chance.getrandbits(40) for _ in range(300)]
    lines = [f"step {step} of the transcript ran without any trouble\n" for step in steps]
    text = "".join(chance.choices(lines, k=20_000)).encode()[:MEGABYTE]
    if kind == "miner":
        files = {f"episodes/scenario_{n}/testee_transcript.txt": text for n in range(megabytes)}
    else:
        files = {"validator.log": text * megabytes}

    listing = {"logs": [{"logType": kind, "gcsUrl": f"{base}/log"}]}
    plant(base, "/api/eval-logs", json.dumps(listing).encode())
    plant(base, "/log", packed(files))


def plant_dashboard(base: str, megabytes: int) -> None:
    """A page of SOMA's dashboard of this size."""
    row = {
        "status": "scored",
        "last_submit": "2026-07-01T00:00:00Z",
        "category_scores": {"short": 1, "long": 0.5},
    }
    rows = [row | {"hotkey": f"5{n:047}", "total_score": n / 7} for n in range(megabytes * 4500)]
    data = json.dumps({"competitions": [{"competition_id": 1}], "sweMiners": rows})

    chunks = [data[at : at + 4096] for at in range(0, len(data), 4096)]
    scripts = [f"<script>self.__next_f.push([1,{json.dumps(chunk)}])</script>" for chunk in chunks]
    plant(base, "/dashboard", "".join(scripts).encode())
