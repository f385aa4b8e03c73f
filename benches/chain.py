"""Reading the chain, from a loopback node and from the same node a round trip away."""

from __future__ import annotations

import socket
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from measure import Command
from standin import NO_API, distant

MASK_BYTES = 4


def rows(binary: Path, node_url: str, latency_ms: float, runs: int) -> list[list[str]]:
    """Each row: the work, its ms direct and distant, the round trips between the two, its calls."""
    table = []
    with distant(node_url, latency_ms) as far:
        for line in ("status --no-api", "me 0 --no-api", "chain metagraph", "chain health"):
            for cache in ("cold", "warm"):
                pair = [
                    Command(binary, line, NO_API, cache == "warm", {"BT_NETWORK": url})
                    for url in (node_url, far.url)
                ]
                direct_ms, distant_ms = fastest(pair, runs)
                trips = (distant_ms - direct_ms) / latency_ms
                figures = [f"{figure:.1f}" for figure in (direct_ms, distant_ms, trips)]
                calls = count_calls(pair[0], node_url)
                table.append([f"`{line}`, {cache} cache", *figures, str(calls)])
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


def count_calls(command: Command, node_url: str) -> int:
    """Runs `command` once more, through a relay that counts the text frames that it sends."""
    node, calls = urlsplit(node_url), 0

    def pass_on_replies(source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)

    def relay(server: socket.socket) -> None:
        nonlocal calls
        client, upstream = server.accept()[0], socket.create_connection((node.hostname, node.port))
        threading.Thread(target=pass_on_replies, args=(upstream, client), daemon=True).start()
        with client, upstream, client.makefile("rb") as sent, suppress(OSError):
            while (line := sent.readline()).strip():
                upstream.sendall(line)
            upstream.sendall(line)
            while head := sent.read(2):
                extended = sent.read({126: 2, 127: 8}.get(head[1] & 127, 0))
                length = int.from_bytes(extended) if extended else head[1] & 127
                calls += head[0] & 15 == 1
                upstream.sendall(head + extended + sent.read(MASK_BYTES + length))

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=relay, args=(server,), daemon=True).start()
        command.variables["BT_NETWORK"] = f"ws://127.0.0.1:{server.getsockname()[1]}"
        command.run()
    return calls
