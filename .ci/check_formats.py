"""Reads CSV back with Python's csv module, and Markdown with GitHub's own parser.

Usage: check_formats.py BINARY
"""

from __future__ import annotations

import csv
import io
import json
import sys
import tempfile
from datetime import datetime
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

import cmarkgfm  # type: ignore[import-untyped]

import hostile
from standin import NO_API, check, output

BINARY = Path(sys.argv[1])
UNSAFE = cmarkgfm.Options.CMARK_OPT_UNSAFE

# For a command and a section: the JSON's list, and the key that each column must equal.
TABLES = {
    ("analyze", None): (
        "leaderboard",
        "#=rank UID=uid Miner=hotkey Pack=pack_hash Score=score Epoch=epoch Cost=cost_usd",
    ),
    ("analyze", "scenarios"): (
        "scenarios",
        "Scenario=name Passed=pass_rate Mean=mean_score Best=best.score Pack=best.pack_hash",
    ),
    ("analyze", "validators"): (
        "validator_sync",
        "Validator=name Hotkey=hotkey Mean=mean_score Bias=bias Distance=mean_abs_delta",
    ),
    ("analyze", "weights"): ("weights.rows", "UID=uid Hotkey=hotkey Weight=weight Score=score"),
    ("analyze", "distribution"): ("distribution.histogram", "From=from To=to Packs=count"),
    ("analyze", "miners"): ("miner_pool", "Miner=hotkey Best=best_score Mean=mean_score"),
    ("analyze", "winners"): ("winner_changes", "Epoch=epoch Score=score When=at Pack=pack_hash"),
    ("audit", None): (
        "findings",
        "Severity=severity Finding=kind Epoch=epoch Hotkey=hotkey Since=since Detail=detail",
    ),
    ("backing", None): ("backing", "UID=uid Share=share Stake=stake Hotkey=hotkey"),
    ("epochs", None): ("epochs", "Hotkey=hotkey Score=score Bar=bar Ended=ended_at Pack=pack_hash"),
    ("explain 63", None): ("scenarios", "Lost=points_lost Own=score Winner=winner_score"),
    ("explain 63", "failed-tests"): ("failed_tests", "Test=name Logs=count Message=message"),
    ("trend", None): ("periods", "From=start Epochs=epochs Seat=seat_share Ceiling=ceiling"),
    ("matrix", None): ("rows", "UID=uid Score=consensus Spread=spread Miner=hotkey"),
    ("queue", None): (
        "queue",
        "Miner=miner_hotkey Pack=pack_hash Submitted=submitted_at Eligible=eligible_now",
    ),
    ("scores", None): ("votes", "Epoch=epoch Score=score Consensus=consensus_score Cost=cost_usd"),
    ("soma leaderboard", None): ("miners", "#=rank Hotkey=hotkey Score=score Status=status"),
    ("submissions", None): (
        "submissions",
        "Miner=minerHotkey Pack=packHash Submitted=submittedAt Reason=evalReason",
    ),
    ("validator Dune", "scenarios"): ("scenarios", "Own=own Peers=peers Difference=difference"),
    ("validators", None): ("validators", "Hotkey=hotkey Stake=stake Seen=lastSeen"),
}
ONE_ROW = ["analyze", "prices", "stats", "target"]

MARKDOWN_TAGS = {
    *("h1", "h2", "p", "br", "ul", "li", "strong", "em", "code", "pre", "blockquote"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}


def at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = None if value is None else value[key]
    return value


def is_same(field: str, value: Any) -> bool:
    """Numbers must be equal to the last bit. A time may be spelt otherwise."""
    if value is None or isinstance(value, bool):
        return field == ("" if value is None else json.dumps(value))
    if field == value:
        return True
    if field.endswith("Z"):
        return datetime.fromisoformat(field) == datetime.fromisoformat(value)
    return float(field) == float(value)


def read_csv(*arguments: str) -> list[dict[str, str]]:
    text = output(BINARY, NO_API, *arguments, "--format", "csv")
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


def check_values() -> None:
    compared = 0
    commands = {command for command, _ in TABLES} | set(ONE_ROW)
    documents = {it: json.loads(output(BINARY, NO_API, *it.split(), "--demo")) for it in commands}

    for (command, section), (path, columns) in TABLES.items():
        flags = ["--section", section] if section else []
        rows = read_csv(*command.split(), "--demo", *flags)
        assert rows, f"`{command}` has no rows"

        for row, item in zip(rows, at(documents[command], path), strict=True):
            for header, key in (column.split("=") for column in columns.split()):
                if not is_same(row[header], at(item, key)):
                    raise SystemExit(f"`{command}`, {header}: {row[header]}, not {at(item, key)}")
                compared += 1

    for command in ONE_ROW:
        [row] = read_csv(command, "--demo", "--section", "values")
        for path, field in row.items():
            if not is_same(field, at(documents[command], path)):
                raise SystemExit(f"`{command}`, {path}: {field} is not the JSON's")
            compared += 1
    print(f"{compared} fields of CSV are the JSON's values")


def check_hostile_csv(recordings: dict[str, Path]) -> None:
    fields = []
    for command, recording in recordings.items():
        text = output(BINARY, NO_API, *command.split(), "--replay", str(recording), "--format=csv")
        for delimiter in ",;":
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
            fields += [field for row in rows for field in row]

    formulas = [field for field in fields if field.lstrip().startswith(("=", "+", "-", "@"))]
    check("fields that a spreadsheet would run", formulas, [])
    check("a formula is kept as text", "'" + hostile.NAMES["Aster"] in fields, True)
    check("markup is kept whole", hostile.NAMES["Dune"] in fields, True)


class Rendered(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: set[str] = set()
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.add(tag)

    def handle_data(self, data: str) -> None:
        self.text += data


def check_hostile_markdown(recordings: dict[str, Path]) -> None:
    for command, recording in recordings.items():
        arguments = [*command.split(), "--replay", str(recording)]
        markdown = output(BINARY, NO_API, *arguments, "--format=markdown")
        page = Rendered(cmarkgfm.github_flavored_markdown_to_html(markdown, options=UNSAFE))
        check(f"`{command}` as Markdown, tags that are not ours", page.tags - MARKDOWN_TAGS, set())

        # The matrix has no column for a silent validator, and which that is changes with the clock.
        names = [name for word, name in hostile.NAMES.items() if word != "regex-log"]
        changed = [name for name in names if name not in page.text]
        changed = changed[1:] if command == "matrix" else changed
        check("names that read otherwise", changed, [])


def main() -> None:
    check_values()
    with tempfile.TemporaryDirectory() as folder:
        recordings = hostile.record(BINARY, Path(folder), ["analyze --deep", "audit", "matrix"])
        check_hostile_csv(recordings)
        check_hostile_markdown(recordings)


if __name__ == "__main__":
    main()
