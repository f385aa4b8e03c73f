"""Reading the chain, from a loopback node and from the same node a round trip away."""

from __future__ import annotations

from pathlib import Path

from measure import Command
from standin import NO_API, distant


def rows(binary: Path, node_url: str, latency_ms: float, runs: int) -> list[list[str]]:
    """Each row: the work, its ms direct and distant, and the round trips between the two."""
    table = []
    with distant(node_url, latency_ms) as far:
        for line in ("chain metagraph", "chain health"):
            for cache in ("cold", "warm"):
                pair = [
                    Command(binary, line, NO_API, cache == "warm", {"BT_NETWORK": url})
                    for url in (node_url, far.url)
                ]
                direct_ms, distant_ms = fastest(pair, runs)
                trips = (distant_ms - direct_ms) / latency_ms
                figures = [f"{figure:.1f}" for figure in (direct_ms, distant_ms, trips)]
                table.append([f"`{line}`, {cache} cache", *figures])
    return table


def fastest(commands: list[Command], runs: int) -> list[float]:
    """The least time of each, as the node's own delays are longer than a trip and only ever add.

    `measure.alternate` would refuse these runs: a development runtime lacks some figures.
    """
    for command in commands:
        command.run()

    for turn in range(runs):
        for command in commands if turn % 2 == 0 else reversed(commands):
            command.seconds.append(command.run())
    return [min(command.seconds) * 1000 for command in commands]
