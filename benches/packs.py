"""Packs to measure with."""

from __future__ import annotations

import random
from pathlib import Path

POLICY_START = """\
import json
from trajrl_policy import Policy, serve
import routes

class Mine(Policy):
    async def handle(self, req, ctx):
        return await routes.route_0(req, ctx)

"""

ROUTE = """\
async def route_{n}(req, ctx):
    sizes = [len(json.dumps(m)) for m in req["messages"] if m.get("role") == "tool"]
    if sum(sizes) > {n} * 1000 or "stall" in ctx.signals():
        req["model"] = "kimi-k3"
    return await ctx.upstream(req)

"""


def write_full_size(folder: Path) -> Path:
    """A valid pack within a few percent of the limit, two thirds of it Python, in two files."""
    pack = folder / "with-python"
    pack.mkdir()
    routes = "".join(ROUTE.format(n=n) for n in range(40))

    advice = "Read the instructions, then use your tools to plan, write and test the work.\n"
    (pack / "SKILL.md").write_text(advice * 135)
    (pack / "policy.py").write_text(f"{POLICY_START}{routes}serve(Mine())\n")
    (pack / "routes.py").write_text(f"import json\n\n{routes}")
    return pack


def write_worst_to_compare(folder: Path) -> str:
    """Two files of 1 MiB, of random `a` and `b` lines, as the arguments of `pack diff`."""
    chance = random.Random(11)
    paths = [folder / "first.md", folder / "second.md"]
    for path in paths:
        path.write_text("".join(chance.choices(["a\n", "b\n"], k=512 * 1024)))
    return " ".join(map(str, paths))
