"""Checks `statement` and `statements`. Usage: check_statements.py BINARY [VECTORS]

Alone, it must find exactly the faults that the stand-in provider plants, on ten seeds. Given the
folder of the format's own test vectors, it must reproduce each of those instead.
"""

from __future__ import annotations

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from standin import NO_API, STANDIN, check, get, run, same, serve_provider

sys.path.append(str(STANDIN))

import provider

SEEDS = range(1, 11)
FEWEST_VECTORS = 6


def expected_failures(truth: dict[str, Any]) -> dict[int, list[str]]:
    rails = {
        "signature": "signature",
        "digest": "digest",
        "alloc": "integrity:accounts",
        "band": "price_band:tdx.c3-4:band",
        "constitution": "constitution:concentration_bps",
        "continuity": f"continuity:{truth['debtor_coldkey']}",
    }
    return {truth["planted"][fault]: [rail] for fault, rail in rails.items()}


def rails_of(verdict: dict[str, Any]) -> list[str]:
    return [failure["rail"] for failure in verdict["failures"]]


def check_planted(binary: Path, seed: int) -> None:
    with serve_provider("--seed", str(seed), "--tempos", "24", "--accounts", "12") as base:
        truth = get(f"{base}/_truth")
        pins = ["--master-hotkey", truth["signer"], "--owner-hotkey", truth["owner"]]
        line = ["statements", "--miner", truth["capped_coldkey"], *pins]
        report = run(binary, NO_API, *line, codes=(4,), TRAJRL_API=base)
        unpinned = run(binary, NO_API, "statements", "--no-cache", codes=(4,), TRAJRL_API=base)

    failed = {row["tempo"]: rails_of(row) for row in report["statements"] if not row["valid"]}
    valid = sorted(row["tempo"] for row in report["statements"] if row["valid"])
    totals = {row["coldkey"]: row["alloc_uusd"] for row in report["accounts"]}
    same("failures", failed, expected_failures(truth))
    same("valid tempos", valid, truth["counted"])
    same("gaps", report["gaps"], [truth["planted"]["missing"]])
    same("earnings", totals, truth["totals"])
    sums = {row["coldkey"]: row["alloc_uusd"] for row in unpinned["unpinned_accounts"]}
    same("earnings with no master hotkey", sums, truth["totals"])
    same("false alarms", report["warnings"] + report["missing"], [])

    capped = report["miner"]["total"]
    same("the capped miner's pay", capped["alloc_uusd"], totals[truth["capped_coldkey"]])
    same("the cap costs it", capped["lost_to_concentration_uusd"] > 0, True)
    print(f"seed {seed}: {len(failed)} failures and a gap, as planted")


def check_saved(binary: Path, statement: dict[str, Any], code: int) -> Any:
    envelope = provider.envelope(statement)
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(envelope, file)
        file.flush()
        line = ["statement", file.name, "--master-hotkey", envelope["signer"]]
        return run(binary, NO_API, *line, codes=(code,))


def check_vector(binary: Path, vector: dict[str, Any]) -> None:
    name, expected = vector["name"], vector["expected"]

    # The inputs alone state no figure, so whatever is derived from them is the binary's own.
    derived = check_saved(binary, vector["input"], code=4)["derived"]
    weights = [[row["hotkey"], row["uid"], row["weight"]] for row in derived["weights"]]
    same(f"{name}: weights", weights, expected["weights"])
    same(f"{name}: value", derived["value_uusd"], expected["emission"]["value_uusd"])
    same(f"{name}: recycled", derived["recycled_uusd"], expected["recycle"]["alloc_uusd"])
    same(f"{name}: bonus", derived["bonus"], expected["bonus"])
    for ours, account in zip(derived["accounts"], expected["accounts"], strict=True):
        for key in ("gross_uusd", "net_uusd", "closing_uusd"):
            same(f"{name}: {key}", ours[key], account[key])
        for our_row, row in zip(ours["hotkeys"], account["hotkeys"], strict=True):
            for key in ("base_uusd", "bonus_uusd", "gross_uusd", "alloc_uusd"):
                same(f"{name}: {key}", our_row[key], row[key])

    check(f"{name} is reproduced, and valid", check_saved(binary, expected, code=0)["valid"], True)


def main() -> None:
    binary = Path(sys.argv[1])
    if len(sys.argv) == 2:
        for seed in SEEDS:
            check_planted(binary, seed)
        return

    paths = sorted(Path(sys.argv[2]).glob("*.json"))
    if len(paths) < FEWEST_VECTORS:
        raise SystemExit(f"{sys.argv[2]} holds {len(paths)} vectors, not {FEWEST_VECTORS}")
    for path in paths:
        check_vector(binary, json.loads(path.read_text()))


if __name__ == "__main__":
    main()
