"""A statement's derivation, apart from the binary's. It trusts its input and checks no rail."""

from __future__ import annotations

import json
from typing import Any

Json = dict[str, Any]
FULL_WEIGHT = 65535


def median(values: list[int]) -> int:
    ordered = sorted(values)
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) // 2


def squeeze(miners: list[Json], ceiling: int) -> None:
    """Scale these hotkeys' allocations down in proportion if together they pass the ceiling."""
    total = sum(miner["alloc_uusd"] for miner in miners)
    if total > ceiling:
        for miner in miners:
            miner["alloc_uusd"] = miner["alloc_uusd"] * ceiling // total


def apportion(payees: list[Json], value: int) -> list[list[Any]]:
    """Share out 65535 by largest remainder. The payees' allocations add up to `value`."""
    paid = sorted(
        (payee for payee in payees if payee["alloc_uusd"]), key=lambda payee: payee["uid"]
    )
    shares = [divmod(payee["alloc_uusd"] * FULL_WEIGHT, value) for payee in paid]
    spare = FULL_WEIGHT - sum(whole for whole, _ in shares)
    # The sort is stable, so ties go by UID.
    lucky = set(sorted(range(len(paid)), key=lambda i: -shares[i][1])[:spare])
    return [
        [payee["hotkey"], payee["uid"], shares[i][0] + (i in lucky)] for i, payee in enumerate(paid)
    ]


def derive(inputs: Json) -> Json:
    """A copy of `inputs` with every derived field filled in, or overwritten if it was there."""
    result: Json = json.loads(json.dumps(inputs))
    rails, emission, recycle = result["rails"], result["emission"], result["recycle"]
    price = {row["spec"]: row["price_uusd"] for row in result["prices"]}
    miners = [miner for account in result["accounts"] for miner in account["hotkeys"]]
    value = emission["value_uusd"] = (
        emission["alpha_budget_rao"] * emission["alpha_price_uusd"] // 10**9
    )

    def worth(miner: Json, hours: str) -> int:
        return sum(
            price[line["spec"]] * line.get(hours, 0) // 1000 for line in miner.get("supply", [])
        )

    base, eligible = (
        sum(worth(miner, hours) for miner in miners) for hours in ("muh", "eligible_muh")
    )
    rate = 0
    if eligible and rails.get("bonus_enabled"):
        rate = min(rails["bonus_cap_ppm"], rails["bonus_budget_ppm"] * base // eligible)
    result["bonus"] = {"base_uusd": base, "eligible_uusd": eligible, "b_eff_ppm": rate}
    for miner in miners:
        miner["base_uusd"] = worth(miner, "muh")
        miner["bonus_uusd"] = worth(miner, "eligible_muh") * rate // 10**6
        miner["gross_uusd"] = miner["base_uusd"] + miner["bonus_uusd"] + miner.get("orders_uusd", 0)

    for account in result["accounts"]:
        gross = sum(miner["gross_uusd"] for miner in account["hotkeys"])
        balance = gross - account["opening_uusd"] - account["penalties_uusd"]
        account.update(gross_uusd=gross, net_uusd=max(balance, 0), closing_uusd=max(-balance, 0))
        for miner in account["hotkeys"]:
            payable = balance > 0 and miner.get("uid") is not None
            miner["alloc_uusd"] = balance * miner["gross_uusd"] // gross if payable else 0
        squeeze(account["hotkeys"], value * rails["concentration_bps"] // 10_000)
    squeeze(miners, value)
    recycle["alloc_uusd"] = value - sum(miner["alloc_uusd"] for miner in miners)

    exceptions = result.setdefault("exceptions", [])
    if not value and "zero-emission" not in exceptions:
        exceptions.append("zero-emission")
    result["weights"] = (
        apportion([*miners, recycle], value)
        if value
        else [[recycle["hotkey"], recycle["uid"], FULL_WEIGHT]]
    )
    return result
