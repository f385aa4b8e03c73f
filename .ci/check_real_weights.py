"""Has a development node run a tempo, and compares what we read with Bittensor's own library.

Usage: check_real_weights.py BINARY ws://127.0.0.1:PORT

It is run on request, with `bittensor==10.5.0` installed. The node must run under Chopsticks, with
three neurons on subnet 11, of which the first has the most stake and the second some. This rewrites
their weights and the subnet's tempo, so that vtrust and dividends are the runtime's own work.

Chopsticks refuses the library's runtime calls, whose hex has no 0x, so the library reads storage.
"""

from __future__ import annotations

import importlib
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from standin import NO_API, check, run, same

BINARY, NODE = Path(sys.argv[1]), sys.argv[2]
NETUID = 11
TEMPO = 3
ACTIVITY_CUTOFF = 50
# The third validator's last update is block 2, so by this block it is inactive.
LEAST_HEIGHT = 100
WEIGHTS = {0: [[1, 65535], [2, 21845]], 1: [[0, 40000], [2, 65535]], 2: [[1, 65535]]}
BLOCKS_A_DAY = 7200
UNIT = 1e9
FULL_SCORE = 65535


def set_subnet(chain: Any, **entries: object) -> None:
    storage = {name: [[[NETUID], value]] for name, value in entries.items()}
    chain.substrate.rpc_request("dev_setStorage", [{"SubtensorModule": storage}])


def add_blocks(chain: Any, count: int) -> None:
    for _ in range(count):
        chain.substrate.rpc_request("dev_newBlock", [])


def run_a_tempo(chain: Any) -> None:
    """With two validators that disagree, and a third that is inactive."""
    height = max(chain.get_current_block() + 1, LEAST_HEIGHT)
    chain.substrate.rpc_request("dev_newBlock", [{"unsafeBlockHeight": height}])

    rows = [[[NETUID, uid], row] for uid, row in WEIGHTS.items()]
    chain.substrate.rpc_request("dev_setStorage", [{"SubtensorModule": {"Weights": rows}}])
    set_subnet(
        chain,
        Tempo=TEMPO,
        ActivityCutoff=ACTIVITY_CUTOFF,
        FirstEmissionBlockNumber=1,
        ValidatorPermit=[True, True, True],
        LastUpdate=[height, height - 7, 2],
    )
    add_blocks(chain, TEMPO + 1)


def read(*command: str) -> Any:
    return run(BINARY, NO_API, "chain", *command, "--network", NODE)


def stored(chain: Any, entry: str, *key: object) -> Any:
    return chain.query_subtensor(entry, params=list(key)).value


def neuron(chain: Any, uid: int) -> dict[str, Any]:
    """What the library reads of it, under the keys of our JSON."""
    hotkey = stored(chain, "Keys", NETUID, uid)

    def own(entry: str) -> Any:
        return stored(chain, entry, NETUID)[uid]

    return {
        "hotkey": hotkey,
        # Nothing is staked on the root subnet here.
        "stake": stored(chain, "TotalHotkeyAlpha", hotkey, NETUID) / UNIT,
        "validator_permit": own("ValidatorPermit"),
        "validator_trust": own("ValidatorTrust") / FULL_SCORE,
        "dividends": own("Dividends") / FULL_SCORE,
        "last_update": own("LastUpdate"),
        "active": own("Active"),
    }


def compare_weights(chain: Any) -> None:
    ours = read("weights")
    block = ours["block"]
    check("the block", block, chain.get_current_block())
    made_at = chain.get_timestamp(block).strftime("%Y-%m-%dT%H:%M:%S")
    check("its time", ours["block_time"][: len(made_at)], made_at)
    check("the tempo", ours["tempo"], chain.tempo(NETUID, block))
    cutoff = chain.get_hyperparameter("ActivityCutoff", NETUID, block)
    check("the activity cutoff", ours["activity_cutoff"], cutoff)

    weights = dict(chain.weights(NETUID, block=block))
    check("the validators", sorted(row["uid"] for row in ours["validators"]), sorted(weights))
    for row in ours["validators"]:
        uid = row["uid"]
        total = sum(raw for _, raw in weights[uid])
        targets = [
            {
                "uid": target,
                "share": raw / total,
                "raw": raw,
                "hotkey": stored(chain, "Keys", NETUID, target),
                "is_ignored": False,
            }
            for target, raw in sorted(weights[uid], key=lambda pair: -pair[1])
        ]
        expected = neuron(chain, uid) | {"weights": targets}
        same(f"UID {uid}", {key: row[key] for key in expected}, expected)
        print(f"UID {uid}: vtrust {row['validator_trust']}, dividends {row['dividends']}")

    # Agreement on a row of zeros would prove little.
    is_partly_trusted = [0 < row["validator_trust"] < 1 for row in ours["validators"]]
    check("the dissenter is partly trusted", is_partly_trusted[1], True)
    check("who is active", [row["active"] for row in ours["validators"]], [True, True, False])


def compare_metagraph(chain: Any) -> None:
    ours = read("metagraph")
    check("the immunity period", ours["immunity_period"], chain.immunity_period(NETUID))
    same("the cost of registration", ours["registration_cost"], float(chain.recycle(NETUID).tao))
    check("the neurons", len(ours["neurons"]), chain.subnetwork_n(NETUID))

    for row in ours["neurons"]:
        uid = row["uid"]
        emission = stored(chain, "Emission", NETUID)[uid] / UNIT
        expected = neuron(chain, uid) | {
            "coldkey": stored(chain, "Owner", row["hotkey"]),
            "incentive": stored(chain, "Incentive", NETUID)[uid] / FULL_SCORE,
            "registered_at_block": stored(chain, "BlockAtRegistration", NETUID, uid),
            "is_owner": row["hotkey"] == stored(chain, "SubnetOwnerHotkey", NETUID),
        }
        same(f"UID {uid}", {key: row[key] for key in expected}, expected)
        whole = float(row["alpha_per_day"] + row["burned_per_day"])
        same(f"UID {uid}'s emission", whole, emission * BLOCKS_A_DAY / TEMPO)
        print(f"UID {uid}: {row['alpha_per_day']} alpha a day")


def compare_commit_reveal(chain: Any) -> None:
    # Chopsticks reads false as "delete this entry", which leaves the runtime's default.
    for is_enabled in (True, False):
        set_subnet(chain, CommitRevealWeightsEnabled=is_enabled, RevealPeriodEpochs=2)
        add_blocks(chain, 1)
        expected = {
            "enabled": chain.commit_reveal_enabled(NETUID),
            "period": chain.get_subnet_reveal_period_epochs(NETUID),
        }
        check("commit-reveal", read("weights")["commit_reveal"], expected)


def main() -> None:
    if urlsplit(NODE).hostname not in ("127.0.0.1", "localhost"):
        raise SystemExit("this rewrites the chain's storage; give a node on this machine")
    bittensor = importlib.import_module("bittensor")
    chain = bittensor.Subtensor(network=NODE, fallback_endpoints=None, archive_endpoints=None)
    try:
        run_a_tempo(chain)
        compare_weights(chain)
        compare_metagraph(chain)
        compare_commit_reveal(chain)
    finally:
        chain.close()


if __name__ == "__main__":
    main()
