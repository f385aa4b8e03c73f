"""Has a real runtime score a whole subnet, and compares our figures and findings with its own.

Usage: check_real_subnet.py BINARY ws://127.0.0.1:PORT
"""

from __future__ import annotations

import tempfile
from typing import Any

from real_subnet import BIRCH, DUNE, MINER, OWNER, SMALLEST, Operator, scene
from standin import NO_API, check, same, serve

FULL_SCORE = 65535
TEMPOS_A_DAY = 20


def compare_figures(runtime: Any, operator: Operator) -> None:
    ours = operator.ask("chain metagraph")
    same("the block", ours["block"], runtime["block"])
    for theirs in runtime["neurons"]:
        row = ours["neurons"][theirs["uid"]]
        expected = {key: theirs[key] / FULL_SCORE for key in ("validator_trust", "incentive")}
        expected |= {key: bool(theirs[key]) for key in ("validator_permit", "active")}
        same(f"UID {row['uid']}", {key: row[key] for key in expected}, expected)
        whole = float(row["alpha_per_day"] + row["burned_per_day"])
        same(f"UID {row['uid']}'s emission", whole, theirs["emission"] / 1e9 * TEMPOS_A_DAY)


def play(line: str, operators: list[Operator], paid: int, found: list[tuple[str, int]]) -> None:
    compare_figures(scene(line), operators[0])
    for operator in operators:
        chain = operator.ask("status")["chain"]
        miners = [] if paid == OWNER else [paid]
        check("paid", [row["uid"] for row in chain["paid"]], miners)
        check("burned", chain["burned_share"], float(paid == OWNER))
        check("findings", operator.findings(), found)


def check_pruning(operator: Operator) -> None:
    for _ in range(2):
        neurons = operator.ask("chain metagraph --sort pruning")["neurons"]
        check("the UID that a registration takes", scene("register")["uid"], neurons[0]["uid"])


def main() -> None:
    with (
        serve("--incident", "closed", "--epochs", "70") as api,
        tempfile.TemporaryDirectory() as one_home,
        tempfile.TemporaryDirectory() as another_home,
    ):
        alone, beside_api = both = [Operator(one_home, NO_API), Operator(another_home, api)]
        play("fill", both, OWNER, [])
        before = alone.ask("status")["chain"]
        play("run", both, OWNER, [])
        check("the next tempo", before["next_tempo_block"], alone.ask("status")["chain"]["block"])
        check_pruning(alone)

        play(f"run --pay {MINER}", both, MINER, [])
        warnings = [row["kind"] for row in beside_api.ask("status")["warnings"]]
        check("the warnings beside a stale API", warnings, ["api_behind"])
        play("run --pay 131", both, 131, [])
        play("run --pay 131", both, 131, [])

        play(f"run --silent {BIRCH} --skip 12", both, OWNER, [("low_vtrust", BIRCH)])
        play("run", both, OWNER, [])
        play(f"run --silent {BIRCH} --skip 12", both, OWNER, [("stale_weights", BIRCH)])
        left = beside_api.ask("validator Birch", (4,))["chain"]["blocks_until_inactive"]
        check("the minutes that Birch has left", left * 12 // 60, 41)
        play(f"run --silent {BIRCH}", both, OWNER, [("inactive_on_chain", BIRCH)])

        play(f"run --stray {DUNE}", both, OWNER, [("low_vtrust", DUNE)])
        play(f"run --unstake {SMALLEST}", both, OWNER, [("inactive_on_chain", SMALLEST)])
        gone = [("deregistered", DUNE), ("inactive_on_chain", SMALLEST)]
        play(f"run --evict {DUNE}", both, OWNER, gone)


if __name__ == "__main__":
    main()
