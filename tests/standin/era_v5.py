"""The API before May 2026: every validator scores every miner, and there are no epochs to read."""

from __future__ import annotations

import random
from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property, partial

import archives
from reads import Log, Query, Reads, postgres
from world import Json, Node, Submission

# The layout of each validator's cycle log, as `archives.cycle` names them.
CYCLE_LAYOUTS = "FHGEFHH"
REJECTION_STAGES = ["pack_fetch", "schema_validation", "integrity_check"]


def evaluate(validator: Node, entry: Submission) -> tuple[list[float], float]:
    """The quality of each of four episodes, and what they cost."""
    skill = random.Random(entry.hash).uniform(0.2, 0.85)
    rng = random.Random(entry.hash + validator.hotkey)
    qualities = [round(min(1, skill + rng.uniform(-0.08, 0.08) + 0.02 * i), 3) for i in range(4)]
    return qualities, round(rng.uniform(0.01, 0.09), 4)


class ScoreReads(Reads):
    v6 = False

    def winner_uid(self) -> int:
        return int(self.entries(self.world.validators[0].hotkey)[0]["uid"])

    def entries(self, validator: str) -> list[Json]:
        return self.reports.get(validator, [])

    @cached_property
    def reports(self) -> dict[str, list[Json]]:
        latest = {entry.miner.uid: entry for entry in self.world.submissions}
        table = {}
        for validator in self.world.validators:
            rows = [self.verdict(validator, entry) for entry in latest.values()]
            rows.sort(key=lambda row: -row["score"])
            rows[0]["weight"] = 0.5
            table[validator.hotkey] = rows
        return table

    def verdict(self, validator: Node, entry: Submission) -> Json:
        uid = entry.miner.uid
        is_rejected = entry.status == "failed" or uid % 11 == 0
        stage = REJECTION_STAGES[uid % 3] if is_rejected else None

        qualities, cost = evaluate(validator, entry)
        score = 0 if stage else round(archives.split_half(qualities)["final_score"], 4)
        parts = {"incident_response": score, "morning_brief": round(score * 0.8, 4)}
        scenarios = {name: {"score": x, "qualified": x >= 0.4} for name, x in parts.items()}
        return {
            "minerHotkey": entry.miner.hotkey,
            "uid": uid,
            "qualified": score >= 0.4,
            "score": score,
            "weight": 0,
            "costUsd": None if stage else cost,
            "packHash": entry.hash,
            "blockHeight": self.world.block(self.world.now) - 300,
            "createdAt": postgres(self.world.now - timedelta(hours=1)),
            "rejected": is_rejected,
            "rejectionStage": stage,
            "rejectionDetail": stage and "refused",
            "llmModel": "qwen3.8-27b",
            "scenarioScores": None if stage else scenarios,
        }

    def list_logs(self) -> Iterator[Log]:
        for place, validator in enumerate(self.world.validators):
            eval_id = f"20260329_14{30 + place}_w42"
            at = self.world.now - timedelta(minutes=10 + place)
            scored = [row for row in self.entries(validator.hotkey) if not row["rejected"]]

            for row in scored:
                entry = self.packs_of(self.node(row["minerHotkey"]))[0]
                qualities, _ = evaluate(validator, entry)
                yield Log(
                    validator, eval_id, at, entry, partial(archives.season_one, entry, qualities)
                )
            yield Log(
                validator, eval_id, at, None, partial(archives.cycle, CYCLE_LAYOUTS[place], scored)
            )

    def truth(self, query: Query) -> Json:
        return {
            "cycle_log_formats": dict(zip(self.reports, CYCLE_LAYOUTS, strict=True)),
            "winner_uids": {hotkey: rows[0]["uid"] for hotkey, rows in self.reports.items()},
        }
