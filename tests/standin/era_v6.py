"""The API since May 2026: each epoch has one challenger, and the validators vote on it."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

import archives
from reads import Log, Query, Reads, Refusal, Routes, iso, limit
from world import SCENARIO_COUNT, SCENARIOS, Epoch, Json, Vote, takeover_bar


class EpochReads(Reads):
    v6 = True

    def routes(self) -> Routes:
        return super().routes() | {
            r"/api/challenge/state": self.challenge,
            r"/api/v2/epoch/current": self.epoch_current,
            r"/api/v2/winner/current": self.winner,
            r"/api/winner/history": self.history,
            r"/api/queue": self.queue,
            r"/api/epoch/(\d+)": self.epoch,
            r"/api/v2/leaderboard": self.leaderboard,
            r"/api/validator/(\w+)/activity": self.activity,
            r"/api/winners": self.winners,
            r"/api/bench": self.bench,
            r"/api/bench/miner-scores": self.bench_miner,
        }

    def winner_uid(self) -> int:
        return self.world.seat.submission.miner.uid

    def entries(self, validator: str) -> list[Json]:
        """The endpoint outlived its era, and answers with nothing."""
        return []

    def list_logs(self) -> Iterator[Log]:
        cycle = partial(archives.cycle, "I", [{"minerHotkey": "", "uid": 0}])
        for epoch in self.world.ended[:-121:-1]:
            eval_id = f"{epoch.start:%Y%m%d_%H%M%S}_e{epoch.id}"
            for vote in epoch.votes:
                evaluation = partial(archives.terminal_bench, epoch.entry, vote)
                yield Log(vote.validator, eval_id, epoch.end, epoch.entry, evaluation)
                yield Log(vote.validator, eval_id, epoch.end, None, cycle)

    def truth(self, query: Query) -> Json:
        seat = self.world.seat
        age = self.world.current.id - seat.since
        return self.world.planted | {
            "current_epoch": self.world.current.id,
            "seat_score": seat.score,
            "seat_age": age,
            "ceiling": 20,
            "bar": takeover_bar(seat.score, 20, age),
        }

    def seated(self) -> Json:
        seat = self.world.seat
        return {
            "hotkey": seat.submission.miner.hotkey,
            "uid": seat.submission.miner.uid,
            "pack_hash": seat.submission.hash,
            "score": str(seat.score),
            "since_epoch_id": str(seat.since),
        }

    def epoch_row(self, e: Epoch) -> Json:
        start = self.world.block(e.start)
        return {
            "id": str(e.id),
            "status": e.status,
            "outcome": e.outcome,
            "spec_number": e.spec,
            "challenger_hotkey": e.entry.miner.hotkey,
            "challenger_pack_hash": e.entry.hash,
            "consensus_score": None if e.consensus is None else str(e.consensus),
            "consensus_qualified": None if e.consensus is None else True,
            "winner_score": None if e.defended is None else str(e.defended),
            "start_block": start,
            "end_block": start + 150,
            "created_at": iso(e.start),
            "finalized_at": e.outcome and iso(e.end),
        }

    @staticmethod
    def vote(e: Epoch, v: Vote) -> Json:
        results = {
            n: {
                "score": round(p / t, 4),
                "weight": 1.0,
                "qualified": p > 0,
                "judge": {
                    "overall_score": round(p / t, 4),
                    "qualification_gate": p > 0,
                    "cost_usd": v.cost,
                    "harness": "hermes",
                    "sandbox_version": "v4.2.0",
                },
            }
            for n, (p, t) in v.tests.items()
        }
        return {
            "validator_hotkey": v.validator.hotkey,
            "winner": None,
            "submitted_at": iso(e.start + timedelta(minutes=11)),
            "challenger": {
                "hotkey": e.entry.miner.hotkey,
                "pack_hash": v.pack_hash,
                "score": v.score,
                "qualified": v.score > 0,
                "rejected": bool(v.rejection),
                "rejection_detail": v.rejection,
                "scenario_results": results or None,
            },
        }

    def epoch(self, _: Query, number: str) -> Json:
        if not 0 <= int(number) - 1000 < len(self.world.epochs):
            raise Refusal(404, {"success": False, "error": "epoch not found"})
        e = self.world.epochs[int(number) - 1000]
        return {
            "success": True,
            "epoch": self.epoch_row(e),
            "submissions": [self.vote(e, v) for v in e.votes],
        }

    def challenge(self, _: Query) -> Json:
        e = self.world.current
        return {
            "success": True,
            "current_block": self.world.block(self.world.now),
            "current_epoch": self.epoch_row(e),
            "config": {
                "epoch_length_blocks": 150,
                "quorum_fraction": 0.4,
                "winner_protection_margin": 0.03,
                "miner_cooldown_hours": None,
            },
            "current_submissions": [
                {
                    "validator_hotkey": v.validator.hotkey,
                    "validator_name": v.validator.name,
                    "challenger_score": v.score,
                    "challenger_qualified": v.score > 0,
                    "winner_score": None,
                    "winner_qualified": None,
                    "created_at": iso(self.world.now),
                }
                for v in e.votes
            ],
        }

    def epoch_current(self, _: Query) -> Json:
        row = self.epoch_row(self.world.current)
        keep = (
            "challenger_hotkey",
            "challenger_pack_hash",
            "start_block",
            "end_block",
            "status",
            "created_at",
            "spec_number",
        )
        return {
            "success": True,
            "epoch": {
                "challenge_epoch_id": row["id"],
                "epoch_length_blocks": 150,
                **{k: row[k] for k in keep},
            },
            "winner": self.seated(),
            "current_block": self.world.block(self.world.now),
            "elapsed_blocks": 60,
            "remaining_blocks": 90,
        }

    def winner(self, _: Query) -> Json:
        e = self.world.ended[-1]
        return {
            "success": True,
            "winner": self.seated()
            | {
                "score": self.world.seat.score,
                "pack_url": self.pack_url(self.world.seat.submission),
            },
            "finalized_epoch": {
                "challenge_epoch_id": e.id,
                "spec_number": e.spec,
                "challenger_hotkey": e.entry.miner.hotkey,
                "challenger_pack_hash": e.entry.hash,
                "challenger_pack_url": None,
                "outcome": e.outcome,
                "winner_replaced": e.outcome == "winner_replaced",
                "finalized_at": iso(e.end),
            },
            "submissions": [
                {
                    "validator_hotkey": v.validator.hotkey,
                    "validator_stake": v.validator.stake,
                    "challenger_pack_hash": v.pack_hash,
                    "challenger_score": v.score,
                    "challenger_qualified": v.score > 0,
                    "challenger_rejected": bool(v.rejection),
                    "winner_pack_hash": None,
                    "winner_score": None,
                    "winner_qualified": None,
                    "winner_rejected": None,
                }
                for v in e.votes
            ],
        }

    def finalized(self) -> list[Epoch]:
        return [e for e in reversed(self.world.ended) if e.status == "finalized"]

    def history(self, query: Query) -> Json:
        return {
            "success": True,
            "history": [
                {
                    "epoch_id": str(e.id),
                    "winner_uid": e.final_seat.submission.miner.uid,
                    "winner_hotkey": e.final_seat.submission.miner.hotkey,
                    "winner_pack_hash": e.final_seat.submission.hash,
                    "winner_score": str(e.final_seat.score),
                    "changed_from_prev": e.outcome == "winner_replaced",
                    "recorded_at": iso(e.end),
                }
                for e in self.finalized()[: limit(query, 20)]
            ],
        }

    def winners(self, _: Query) -> Json:
        rows = [
            {
                "epoch_id": str(e.id),
                "winner_hotkey": e.entry.miner.hotkey,
                "winner_uid": e.entry.miner.uid,
                "winner_score": e.consensus,
                "defeated_score": e.defended,
                "spec_number": e.spec,
                "cumulative_emission": "612.4",
                "finalized_at": iso(e.end),
            }
            for e in self.finalized()
            if e.outcome == "winner_replaced"
        ]
        return {
            "success": True,
            "spec_number": 26,
            "current_epoch_id": str(self.world.current.id),
            "takeover_count": len(rows),
            "takeovers": rows,
        }

    def queue(self, _: Query) -> Json:
        return {
            "success": True,
            "queue": [
                {
                    "submission_id": str(s.id),
                    "miner_hotkey": s.miner.hotkey,
                    "miner_uid": s.miner.uid,
                    "pack_hash": s.hash,
                    "submitted_at": iso(s.at),
                    "eligible_now": True,
                }
                for s in self.world.queue()
            ],
        }

    def leaderboard(self, _: Query) -> Json:
        last = {e.entry.miner.uid: e for e in reversed(self.finalized()) if e.spec == 26}
        places = {s.miner.uid: i for i, s in enumerate(self.world.queue(), 1)}
        rows: list[Json] = [
            {
                "uid": uid,
                "hotkey": self.world.nodes[uid].hotkey,
                "name": None,
                "queue_position": places.get(uid),
                "last_score": str(last[uid].consensus) if uid in last else None,
                "last_qualified": True if uid in last else None,
                "last_epoch_id": str(last[uid].id) if uid in last else None,
                "is_winner": uid == self.world.seat.submission.miner.uid,
            }
            for uid in sorted({*last, *places})
        ]
        rows.sort(key=lambda r: -float(r["last_score"] or 0))
        return {
            "success": True,
            "winner": self.seated(),
            "in_progress_epoch": self.epoch_row(self.world.current),
            "miners": rows,
        }

    def activity(self, query: Query, hotkey: str) -> Json:
        return {
            "success": True,
            "activity": [
                {
                    "epoch_id": str(e.id),
                    "participated": any(
                        v.validator.hotkey == hotkey and not v.rejection for v in e.votes
                    ),
                }
                for e in self.world.ended[::-1][: limit(query, 20)]
            ],
        }

    def best(self, spec: int, name: str, hotkey: str | None = None) -> tuple[float, Epoch] | None:
        found = [
            (p / t, e)
            for e in self.finalized()
            if e.spec == spec and hotkey in (None, e.entry.miner.hotkey)
            for v in e.votes
            for n, (p, t) in v.tests.items()
            if n == name
        ]
        return max(found, key=lambda pair: pair[0], default=None)

    def bench(self, query: Query) -> Json:
        spec = int(query.get("spec", 26))
        best = {n: self.best(spec, n) for n in SCENARIOS[: SCENARIO_COUNT.get(spec, 0)]}
        return {
            "spec_number": spec,
            "available_specs": sorted({e.spec for e in self.world.epochs}),
            "scenarios": [
                {
                    "scenario": n,
                    "best_holder_hotkey": b[1].entry.miner.hotkey,
                    "best_holder_uid": b[1].entry.miner.uid,
                    "best_epoch_id": str(b[1].id),
                    "common_first_error_tool": "terminal",
                    "avg_first_error_turn": "4.5",
                }
                for n, b in best.items()
                if b
            ],
        }

    def bench_miner(self, query: Query) -> Json:
        spec = int(query["spec"])
        best = {n: self.best(spec, n, query["hotkey"]) for n in SCENARIOS}
        return {
            "hotkey": query["hotkey"],
            "spec_number": spec,
            "scenarios": [
                {"scenario": n, "score": b[0], "best_epoch_id": str(b[1].id)}
                for n, b in best.items()
                if b
            ],
        }
