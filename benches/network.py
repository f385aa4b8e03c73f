"""Commands against a stand-in that is a true round trip away, beside the Python releases."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measure import Command, alternate, baseline_cells, has_command
from standin import Distant, distant, python_release, serve

COLUMNS = ["Work", "ms", "Round trips", "Connections", "MiB", "Python, ms", "Ratio", "Python, MiB"]


class Peer(NamedTuple):
    release: str
    line: str


class Case(NamedTuple):
    line: str
    peer: Peer | None = None
    is_warm: bool = False


DEEP = "analyze --deep --table"
ONE_VALIDATOR = "subnet analyze --uid 0 --deep --logs"
EVERYDAY = [
    Case(DEEP, Peer("3.0.0", "analyze --deep")),
    Case(DEEP, Peer("3.0.0", "analyze --deep"), is_warm=True),
    Case("explain 63"),
    Case("explain 63", is_warm=True),
    Case("position 63"),
    Case("position 63", is_warm=True),
]
OTHERS = [
    Case("subnet status", Peer("0.3.3", "subnet status")),
    Case("audit --epochs 48"),
    Case("validator 0 --epochs 48"),
]
OF_V5 = [Case(f"{ONE_VALIDATOR} --table", Peer("0.3.3", ONE_VALIDATOR))]


def rows(binaries: list[Path], round_trip_ms: float, runs: int) -> Iterator[list[str]]:
    everyday_alone = [case._replace(peer=None) for case in EVERYDAY]
    for remark, era, only_http1, cases in [
        ("", "v6", False, EVERYDAY + OTHERS),
        (", v5", "v5", False, OF_V5),
        (", HTTP/1.1", "v6", True, everyday_alone),
    ]:
        with (
            serve("--era", era) as base,
            distant(base, round_trip_ms, only_http1=only_http1) as server,
        ):
            for case in cases:
                work = f"`{case.line.removesuffix(' --table')}`{remark}"
                if case.is_warm:
                    work += ", warm"
                yield [work, *figures(case, binaries, server, round_trip_ms, runs)]


def figures(
    case: Case, binaries: list[Path], server: Distant, round_trip_ms: float, runs: int
) -> list[str]:
    variables = server.variables()
    able = [binary for binary in binaries if has_command(binary, case.line)]
    ours = [Command(binary, case.line, server.url, case.is_warm, variables) for binary in able]
    theirs = []
    if case.peer:
        python = python_release(case.peer.release)
        theirs.append(Command(python, case.peer.line, server.url, variables=variables))
    alternate([*ours, *theirs], runs)

    server.traffic()
    mib = ours[0].peak_mib()
    connections = server.traffic()["connections"]

    ms = ours[0].median_ms()
    trips = f"{ms / round_trip_ms:.1f}" if round_trip_ms else ""
    own_cells = [f"{ms:.0f}", trips, str(connections), f"{mib:.1f}"]
    return [*own_cells, *python_cells(ms, theirs), *baseline_cells(ours)]


def python_cells(our_ms: float, theirs: list[Command]) -> list[str]:
    if not theirs:
        return ["", "", ""]
    ms = theirs[0].median_ms()
    return [f"{ms:.0f}", f"{ms / our_ms:.1f}", f"{theirs[0].peak_mib():.1f}"]
