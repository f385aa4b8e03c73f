"""The audit against stand-ins with known faults: it must find those, and accuse nobody else.

Usage: check_audit.py BINARY [SEEDS [HEALTHY_WORLDS]]
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

from standin import get, run, same, serve

BINARY = Path(sys.argv[1])
SEEDS = int(sys.argv[2]) if len(sys.argv) > 2 else 2
HEALTHY_WORLDS = int(sys.argv[3]) if len(sys.argv) > 3 else 6

FAULTS_OF_ONE_VALIDATOR = {
    "offline": "offline_validator",
    "rejecting": "rejecting_validator",
    "stale-weights": "stale_weights",
    "degraded": "degraded_validator",
    "flaky": "flaky_validator",
    "blind": "blind_scenario",
    "split-weights": "split_weights",
    "outdated": "outdated_validator",
}


def findings(base: str, *flags: str, code: int = 4) -> Any:
    return run(BINARY, base, "audit", *flags, codes=(code,))["findings"]


def subjects(found: Any) -> list[tuple[str, str]]:
    return sorted((row["kind"], str(row["hotkey"] or row["epoch"])) for row in found)


def validators(base: str) -> list[str]:
    """Largest stake first."""
    return [row["hotkey"] for row in get(f"{base}/api/validators")["validators"]]


def check_planted(base: str) -> None:
    """The default stand-in has several faults at once, and says which."""
    truth = get(f"{base}/_truth")
    first, second, *_ = validators(base)
    planted = [
        *(("quorum_missed", str(epoch)) for epoch in truth["aborted_epochs"]),
        ("consensus_mismatch", str(truth["wrong_consensus_epoch"])),
        ("biased_validator", truth["biased_validator"]),
        ("outdated_validator", truth["biased_validator"]),
        ("stuck_validator", truth["stuck_validator"]),
        ("silent_validator", truth["silent_validator"]),
        ("outdated_validator", truth["silent_validator"]),
        ("weights_off_seat", truth["silent_validator"]),
        ("incomplete_vote", first),
        ("wrong_pack_vote", second),
    ]

    for window in ([], ["--epochs", "190"]):
        same("findings", subjects(findings(base, *window)), sorted(planted))


def check_victim(base: str, kind: str) -> None:
    victim = get(f"{base}/_truth")["victim"]
    found = findings(base)

    # A validator's absence can cost an epoch its quorum, which is then a true finding too.
    of_validators = [row for row in found if row["kind"] != "quorum_missed"]
    same(kind, subjects(of_validators), [(kind, victim)])
    run(BINARY, base, "validator", victim, codes=(4,))


def check_quorum(base: str) -> None:
    found = findings(base)
    same("kinds", [row["kind"] for row in found], ["quorum_missed"] * 6)

    largest = validators(base)[:3]
    for row in found:
        same("absent", [absentee["hotkey"] for absentee in row["absent"]][:3], largest)


def check_stopped(base: str, state: str, kinds: list[str]) -> None:
    report = run(BINARY, base, "audit", codes=(4 if kinds else 0,))
    same("state", report["contest"]["state"], state)
    same("kinds", [row["kind"] for row in report["findings"]], kinds)


def check_incidents(seed: str) -> None:
    with serve("--seed", seed) as base:
        check_planted(base)
    for incident, kind in FAULTS_OF_ONE_VALIDATOR.items():
        with serve("--seed", seed, "--incident", incident) as base:
            check_victim(base, kind)

    with serve("--seed", seed, "--incident", "quorum") as base:
        check_quorum(base)
    with serve("--seed", seed, "--incident", "halted") as base:
        check_stopped(base, "halted", ["subnet_halted"])
    with serve("--seed", seed, "--incident", "closed") as base:
        check_stopped(base, "closed", [])


def count_false_alarms() -> int:
    alarms = 0
    for seed in range(HEALTHY_WORLDS):
        with serve("--seed", str(seed), "--incident", "none") as base:
            found = run(BINARY, base, "audit", codes=(0, 4))["findings"]
        if found:
            print(f"false alarm on seed {seed}: {subjects(found)}")
            alarms += 1
    return alarms


def main() -> None:
    for seed in range(SEEDS):
        check_incidents(str(seed))
    print(f"every fault was found on {SEEDS} seeds, and nobody else was accused")

    alarms = count_false_alarms()
    print(f"{alarms} false alarms in {HEALTHY_WORLDS} healthy worlds")
    if alarms > HEALTHY_WORLDS // 100:
        raise SystemExit("that is more than 1 in 100")


if __name__ == "__main__":
    main()
