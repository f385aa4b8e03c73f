"""Reads CSV back with Python's csv module, and Markdown with GitHub's own parser.

Usage: check_formats.py BINARY
"""

from __future__ import annotations

import csv
import io
import json
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

import cmarkgfm  # type: ignore[import-untyped]

import hostile
from standin import NO_API, check, output

BINARY = Path(sys.argv[1])
UNSAFE = cmarkgfm.Options.CMARK_OPT_UNSAFE

# For a command and a section: the JSON's list that the CSV must equal.
TABLES = {
    ("analyze", None): "leaderboard",
    ("analyze", "scenarios"): "scenarios",
    ("analyze", "validators"): "validator_sync",
    ("analyze", "weights"): "weights.rows",
    ("analyze", "distribution"): "distribution.histogram",
    ("analyze", "miners"): "miner_pool",
    ("analyze", "winners"): "winner_changes",
    ("audit", None): "findings",
    ("backing", None): "backing",
    ("epochs", None): "epochs",
    ("explain 63", None): "scenarios",
    ("explain 63", "failed-tests"): "failed_tests",
    ("trend", None): "periods",
    ("matrix", None): "rows",
    ("queue", None): "queue",
    ("scores", None): "votes",
    ("soma leaderboard", None): "miners",
    ("status", None): "chain.validators",
    ("submissions", None): "submissions",
    ("validator Dune", "scenarios"): "scenarios",
    ("validators", None): "validators",
    ("winners", None): "takeovers",
}
ONE_ROW = ["analyze", "prices", "stats", "target"]

MARKDOWN_TAGS = {
    *("h1", "h2", "p", "br", "ul", "li", "strong", "em", "code", "pre", "blockquote"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}


def at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = None if value is None else value.get(key)
    return value


def is_same(field: str, value: Any) -> bool:
    """Numbers must be equal to the last bit."""
    if value is None or isinstance(value, str):
        return field == (value or "")
    return bool(json.loads(field) == value)


def read_csv(*arguments: str) -> list[dict[str, str]]:
    text = output(BINARY, NO_API, *arguments, "--format", "csv")
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


def check_values() -> None:
    compared = 0
    commands = {command for command, _ in TABLES} | set(ONE_ROW)
    documents = {it: json.loads(output(BINARY, NO_API, *it.split(), "--demo")) for it in commands}

    for (command, section), path in TABLES.items():
        flags = ["--section", section] if section else []
        rows = read_csv(*command.split(), "--demo", *flags)
        assert rows, f"`{command}` has no rows"

        for row, item in zip(rows, at(documents[command], path), strict=True):
            for key, field in row.items():
                if not is_same(field, at(item, key)):
                    raise SystemExit(f"`{command}`, {key}: {field}, not {at(item, key)}")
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
        flags = ["--replay", str(recording), "--format=csv"]
        flags += ["--section=validators"] if command == "matrix" else []
        text = output(BINARY, NO_API, *command.split(), *flags)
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
