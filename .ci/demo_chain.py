"""The demo's chain: a made-up state that agrees with a stand-in API."""

from __future__ import annotations

import random
from datetime import datetime, timedelta
from typing import Any

from standin import get

BLOCK = 9_118_640
OWNER_UID = 74
TEMPO = 360
CUTOFF = 5000
# In alpha a tempo, for the miners and again for the validators.
EACH_SIDE = TEMPO * 0.41


def state(base: str, now: str) -> dict[str, Any]:
    hotkeys = {row["uid"]: row["hotkey"] for row in get(f"{base}/api/miners")["miners"]}
    validators = {row["uid"]: row for row in get(f"{base}/api/validators")["validators"]}
    winner = get(f"{base}/api/v2/winner/current")["winner"]["uid"]
    hotkeys |= {uid: row["hotkey"] for uid, row in validators.items()}
    moment = datetime.fromisoformat(now)

    def blocks_since_update(row: dict[str, Any]) -> int:
        return (moment - datetime.fromisoformat(row["lastSetWeightsAt"])) // timedelta(seconds=12)

    earning = {
        uid: float(row["stake"])
        for uid, row in validators.items()
        if row["weightTargets"] == [winner] and blocks_since_update(row) <= CUTOFF
    }
    chance = random.Random(11)
    neurons = []
    for uid in range(len(hotkeys)):
        row = validators.get(uid)
        registered = BLOCK - chance.randrange(20_000 if row or uid == winner else 100, 900_000)
        stake = float(row["stake"]) if row else 0.0
        dividends = round(earning.get(uid, 0.0) / sum(earning.values()), 6)
        incentive = float(uid == winner)
        neurons.append(
            {
                "uid": uid,
                "hotkey": hotkeys[uid],
                "coldkey": hotkeys[uid],
                "stake": stake,
                "alpha_stake": stake,
                "tao_stake": 0,
                "incentive": incentive,
                "dividends": dividends,
                "consensus": incentive,
                "emission": round(EACH_SIDE * (incentive + dividends), 6),
                "validator_permit": bool(row),
                "validator_trust": float(uid in earning),
                "active": bool(row and blocks_since_update(row) <= CUTOFF),
                "last_update": BLOCK - blocks_since_update(row) if row else registered,
                "registered_at_block": registered,
            }
        )

    return {
        "genesis": "0x" + "de" * 32,
        "netuid": 11,
        "block": BLOCK,
        "made_at": (moment - timedelta(seconds=20)).isoformat(),
        "runtime": 461,
        "owner_hotkey": hotkeys[OWNER_UID],
        "owner_coldkey": hotkeys[OWNER_UID],
        "settings": {
            "tempo": TEMPO,
            "activity_cutoff": CUTOFF,
            "immunity_period": 10_800,
            "registration_cost": 0.02,
            "commit_reveal": {"enabled": True, "period": 1},
            "max_uids": len(hotkeys),
            "max_validators": 64,
            "stake_threshold": 1000,
            "min_non_immune_uids": 10,
            "immune_owner_uids": 1,
            "owner_cut": 0.18,
            "recycles": False,
            "has_tao_emission": True,
        },
        "hyperparameters": {
            "kappa": 32767,
            "min_allowed_weights": 1,
            "max_weights_limit": 65535,
            "weights_rate_limit": 100,
            "registration_allowed": True,
            "min_burn": 0.02,
            "max_burn": 100,
        },
        "holdings": [
            {
                "hotkey": row["hotkey"],
                "alpha": row["stake"],
                "own_alpha": round(row["stake"] / 20),
                "take": 0.18,
            }
            for row in neurons
        ],
        "last_tempo_block": BLOCK - 155,
        "next_tempo_block": BLOCK - 155 + TEMPO,
        "miner_burned": 0.0,
        "price": 0.0102,
        "alpha_per_block": 1,
        "neurons": neurons,
        "weights": {
            uid: [[target, 65535] for target in row["weightTargets"]]
            for uid, row in validators.items()
        },
        "pending_commits": [],
        "swaps": [],
        "acquaintances": [],
        "unread": {},
    }
