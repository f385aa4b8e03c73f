"""Records the built-in demo from the stand-in API. Usage: record_demo.py BINARY

Run it after adding a command or changing a request, then rebuild. With nothing changed it writes
the same bytes.
"""

from __future__ import annotations

import base64
import gzip
import json
import random
import sys
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import demo_chain
from standin import PROJECT, command_lines, get, run, serve, serve_provider

DEMO = PROJECT / "src/http/demo.json.gz"
NOW = "2026-09-21T12:00:00Z"
DEMO_BASE = "https://demo.invalid"
WORLD = ["--seed", "5", "--epochs", "70", "--now", NOW]
DEMO_PROVIDER = "https://provider.demo.invalid"
STATEMENTS = ["--seed", "5", "--tempos", "21", "--accounts", "12", "--now", NOW]
# Far enough back for `statements` to conclude that the history has started.
TEMPOS_RECORDED = 140
GENERAL = """
    status; analyze --deep --logs; analyze --epochs 100; analyze --dump
    logs; logs --show; logs -t miner; logs -t cycle --show
    challenge; winner; winner --history 20; winners; queue; leaderboard; events; events -l 20
    progress; nodes; nodes -t validator; nodes -t miner; prices; stats; bench; bench --spec 26
    target; audit; backing; matrix; epochs; watch --once; epoch 1070
    download --winner --no-save; explain --winner; logs -m 63 --grep missing
    trend; epochs --mine; position 0
"""
FOR_EACH_VALIDATOR = """
    analyze {} --deep --logs; logs -v {} --show; logs -v {} -t cycle --show; activity {}
    logs --epoch 1067 -v {} --scenario fix-git
"""
FOR_EACH_MINER = "miner {}; logs -m {}; position {}; bench-miner {}"
FOR_EACH_PACK = "download {} --no-save; logs --pack-hash {}"
# Archives are most of the demo's size, so only these miners' are in it.
FOR_THE_WINNER_AND_UID_63 = "logs -m {} --show; explain {}; compare {}"


def demo_lines(base: str) -> Iterator[list[str]]:
    validators = [row["hotkey"] for row in get(f"{base}/api/validators")["validators"]]
    miners = [row["hotkey"] for row in get(f"{base}/api/miners")["miners"] if row["isActive"]]
    packs = [row["packHash"][:12] for row in get(f"{base}/api/submissions")["submissions"]]
    winner = get(f"{base}/api/v2/winner/current")["winner"]["hotkey"]

    for lines, values in [
        (GENERAL, [""]),
        (FOR_EACH_VALIDATOR, validators),
        (FOR_EACH_MINER, miners),
        (FOR_EACH_PACK, packs),
        ("epoch {}", [str(number) for number in range(1000, 1070)]),
        (FOR_THE_WINNER_AND_UID_63, [winner, "63"]),
    ]:
        for line in command_lines(lines):
            for value in values:
                yield line.format(value).split()


def cycle_archives(base: str, replies: dict[str, Any]) -> dict[str, Any]:
    """`analyze` reads these by the demo's clock, but by today's finds them too old to ask for."""
    urls = set()
    for url, reply in replies.items():
        if url.endswith("cycle&limit=3"):
            urls |= {log["gcsUrl"] for log in json.loads(reply["text"]["body"])["logs"]}

    archives = {}
    for url in urls:
        with urllib.request.urlopen(url.replace(DEMO_BASE, base)) as reply:
            body = base64.b64encode(reply.read()).decode()
        archives[url] = {"base64": {"status": 200, "body": body}}
    return archives


def text_reply(url: str) -> dict[str, Any]:
    try:
        with urllib.request.urlopen(url) as reply:
            return {"text": {"status": reply.status, "body": reply.read().decode()}}
    except urllib.error.HTTPError as refusal:
        return {"text": {"status": refusal.code, "body": refusal.read().decode()}}


def statement_replies() -> dict[str, Any]:
    """Each statement, and the 404s that show where the history starts.

    They are not recorded through the binary, as how far it reads ahead depends on timing.
    """
    with serve_provider(*STATEMENTS) as base:
        latest = get(f"{base}/_truth")["latest"]
        tempos = ["latest", *range(latest, latest - TEMPOS_RECORDED, -1)]
        paths = [f"/api/subnet/v1/tempo/{tempo}" for tempo in tempos]
        return {DEMO_PROVIDER + path: text_reply(base + path) for path in paths}


def with_earlier_signatures(statements: dict[str, Any]) -> dict[str, Any]:
    """sr25519 signs differently each time, so a statement that is otherwise unchanged is kept."""
    earlier = json.loads(gzip.decompress(DEMO.read_bytes()))["replies"]

    def unsigned(reply: Any) -> Any:
        return json.loads(reply["text"]["body"]) | {"signature": None}

    unchanged = {
        url: earlier[url]
        for url, reply in statements.items()
        if url in earlier and unsigned(earlier[url]) == unsigned(reply)
    }
    return statements | unchanged


def made_up_replies() -> dict[str, Any]:
    """The stand-in has no skill hub and no SOMA dashboard."""
    skill = {
        "slug": "careful-git",
        "name": "Careful git",
        "version": "1.0.0",
        "tags": ["git"],
        "updatedAt": NOW,
    }
    skill["description"] = "Look before rewriting history. Use it for any git repair."
    front_matter = f"name: careful-git\ndescription: {skill['description']}"
    content = f"---\n{front_matter}\n---\n\n# Method\n\nRead the reflog first.\n"

    bodies = {
        "/api/skills": json.dumps({"skills": [skill]}),
        "/api/skills?q=git": json.dumps({"skills": [skill]}),
        "/api/skills/careful-git": json.dumps(skill | {"content": content}),
        "/dashboard": dashboard(2),
        "/dashboard?comp=1": dashboard(1),
        "/dashboard?comp=2": dashboard(2),
    }
    return {
        DEMO_BASE + path: {"text": {"status": 200, "body": body}} for path, body in bodies.items()
    }


def dashboard(round_id: int) -> str:
    chance = random.Random(round_id)
    rounds = [
        {
            "competition_id": n,
            "competition_name": f"Made-up round {n}",
            "upload_end": f"2026-09-{n * 9:02}T00:00:00Z",
        }
        for n in (1, 2)
    ]

    miners = []
    for number in chance.sample(range(12), 8):
        scores = {name: round(chance.uniform(-0.2, 1.2), 2) for name in ("short", "medium", "long")}
        row: dict[str, Any] = {
            "hotkey": f"5Demo{number:043}",
            "last_submit": f"2026-09-{round_id * 8:02}T00:00:00Z",
            "screener_passed": number < 9,
            "status": "not qualified",
        }
        if row["screener_passed"]:
            total = round(sum(scores.values()) / 3, 3)
            row |= {"status": "scored", "total_score": total, "category_scores": scores}
        miners.append(row)

    data = json.dumps({"competitions": rounds, "sweMiners": miners})
    return f"<script>self.__next_f.push([1,{json.dumps(data)}])</script>"


def main() -> None:
    replies: dict[str, Any] = {}
    with serve(*WORLD) as base, tempfile.TemporaryDirectory() as folder:
        for number, line in enumerate(demo_lines(base)):
            path = Path(folder, f"{number}.json")
            # By today's clock the contest has stopped, which would bring in the provider.
            words = [*line, "--record", str(path)]
            run(Path(sys.argv[1]), base, *words, codes=(0, 1, 4), TRAJRL_API="")
            recording = json.loads(path.read_text().replace(base, DEMO_BASE))
            replies |= recording["replies"]
        replies |= cycle_archives(base, replies) | made_up_replies()
        chain = {"netuid": 11, "state": demo_chain.state(base, NOW), "failure": None}
    replies |= with_earlier_signatures(statement_replies())

    demo = recording | {"provider_url": DEMO_PROVIDER, "now": NOW, "chain": chain}
    demo["replies"] = dict(sorted(replies.items()))
    packed = gzip.compress(json.dumps(demo).encode(), mtime=0)
    DEMO.write_bytes(packed)
    print(f"{len(replies)} replies in {len(packed)} bytes")


if __name__ == "__main__":
    main()
