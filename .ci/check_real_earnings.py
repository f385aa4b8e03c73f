"""Compares what we say was earned, and has changed, with a real runtime's own stakes.

Usage: check_real_earnings.py BINARY ws://127.0.0.1:PORT
"""

from __future__ import annotations

import importlib
import tempfile

from real_subnet import BIRCH, DUNE, NODE, OWNER, Operator, scene
from standin import NO_API, check

PAID = 131
TOLERANCE = 0.01
# They are dated as if they had come one after another, up to now.
TEMPOS = [f"--pay {PAID}", f"--pay {PAID}", "", f"--pay {PAID} --stray {DUNE}"]


def stakes(hotkeys: list[str]) -> list[float]:
    """By the validators' own library."""
    bittensor = importlib.import_module("bittensor")
    chain = bittensor.Subtensor(network=NODE, fallback_endpoints=None, archive_endpoints=None)
    held = [chain.query_subtensor("TotalHotkeyAlpha", params=[key, 11]) for key in hotkeys]
    chain.close()
    return [int(getattr(rao, "value", rao)) / 1e9 for rao in held]


def main() -> None:
    scene(f"fill --ago {len(TEMPOS) + 1}")
    start = scene(f"run --pay {PAID} --ago {len(TEMPOS)}")
    by_uid = {row["uid"]: row["hotkey"] for row in start["neurons"]}
    hotkeys = [by_uid[uid] for uid in (BIRCH, OWNER, PAID)]
    before = stakes(hotkeys)
    for done, flags in enumerate(TEMPOS, 1):
        scene(f"run {flags} --ago {len(TEMPOS) - done}")
    rises = [after - earlier for earlier, after in zip(before, stakes(hotkeys), strict=True)]

    with tempfile.TemporaryDirectory() as home:
        operator = Operator(home, NO_API)
        period = f"{len(TEMPOS) * 72 - 36}m"
        check("tempos stored", operator.ask(f"history sync --from {period}")["tempos"], len(TEMPOS))
        rows = operator.ask(f"me {' '.join(hotkeys)} --last {period}")["hotkeys"]
        for row, rise in zip(rows, rises, strict=True):
            print(f"the {row['role']} earned {row['earned']}, and its stake rose by {rise}")
            check("within 1%", abs(row["earned"] - rise) <= TOLERANCE * rise, True)

        changes = operator.ask(f"chain changes --from {start['block']}")["changes"]
        check("changes", [(row["kind"], row["uid"]) for row in changes], [("weights", DUNE)])
        settings = operator.ask("chain settings")["settings"]
        chosen = {"tempo": 360, "immunity_period": 10_800, "max_validators": 64, "min_burn": 0.02}
        check("settings", {key: settings[key] for key in chosen}, chosen)


if __name__ == "__main__":
    main()
