"""Validates real output against `trajrl schema`, with the jsonschema package.

Usage: check_schema.py BINARY OUTPUTS

OUTPUTS is the folder that `TRAJRL_TEST_OUTPUTS=OUTPUTS cargo test` fills with all that the tests
made the binary print. To those it adds runs on the stand-in, in each era and on a closed contest.
"""

from __future__ import annotations

import csv
import functools
import io
import json
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from standin import NO_API, check, command_lines, run, run_in, serve

BINARY = Path(sys.argv[1])
COMMANDS: dict[str, Any] = {it["name"]: it for it in run(BINARY, NO_API, "schema")["commands"]}

STANDIN_LINES = command_lines("""
    status; validators; scores --uid 0; submissions; submissions --miner 63; miner 63
    download 63 --no-save; logs -l 3; logs --miner 63 --show; logs -t cycle --show
    analyze --deep --logs; position 63; target 63; explain 63; audit; watch --once; challenge
    winner; winners; queue; epoch 1190; epochs; leaderboard; backing; matrix; activity 0; bench
    bench-miner 63; events; progress; nodes; prices; stats; config; pack show 63
    validator Aster; trend; compare 63 104; me 63
""")
STANDINS = [[], ["--incident", "closed"], ["--era", "v5"]]
# With any of these, stdout is not the whole result.
OTHER_OUTPUT = re.compile(r"-q|--(jq|section|raw)(=.*)?")
# The API's keys that no reference describes, or that say nothing.
UNDESCRIBED = {"success", "validator", "blockHeight"}


@functools.cache
def validator_of(command: str) -> Draft202012Validator:
    schema = run(BINARY, NO_API, "schema", *command.split())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


def command_in(words: list[str]) -> str | None:
    """The first command that the words name. Flags may come before it, or within its name."""
    for start, first in enumerate(words):
        for name in COMMANDS:
            parts = name.split()
            if parts[0] == first and all(part in words[start:] for part in parts):
                return name
        if first == "pack":
            return "pack show"
    return None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    assert len(dict(pairs)) == len(pairs), f"a key is repeated among {[key for key, _ in pairs]}"
    return dict(pairs)


def results_in(stdout: str) -> list[Any]:
    """One document, or JSON Lines. A failure is no result, nor is output in another format."""
    for texts in ([stdout], stdout.splitlines()):
        try:
            values = [json.loads(text, object_pairs_hook=without_repeats) for text in texts]
        except ValueError:
            continue
        failure = {"error", "kind", "hint", "status"}
        return [it for it in values if isinstance(it, dict) and not it.keys() <= failure]
    return []


def forms(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        yield schema
        for keyword in ("anyOf", "oneOf", "allOf"):
            for inner in schema.get(keyword, []):
                yield from forms(inner)


def undescribed(value: Any, schemas: list[Any], path: str = "") -> Iterator[str]:
    """The keys that the schema does not name, in an object whose keys it does name."""
    every = [form for schema in schemas for form in forms(schema)]
    if isinstance(value, list):
        for item in value:
            yield from undescribed(item, [form.get("items") for form in every], f"{path}[]")
    elif isinstance(value, dict):
        named = [form["properties"] for form in every if "properties" in form]
        others = [form["additionalProperties"] for form in every if "additionalProperties" in form]
        for key, item in value.items():
            own = [keys[key] for keys in named if key in keys] or others
            if named and not own and key not in UNDESCRIBED:
                yield f"{path}.{key}"
            yield from undescribed(item, own, f"{path}.{key}")


def quoted_numbers(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from quoted_numbers(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from quoted_numbers(item, f"{path}[]")
    elif isinstance(value, str) and re.fullmatch(r"-?\d+(\.\d+)?", value):
        yield path


def faults_in(command: str, result: Any) -> Iterator[str]:
    validator = validator_of(command)
    if error := best_match(validator.iter_errors(result)):
        yield f"{error.json_path}: {error.message[:200]}"


def check_outputs_of_tests(folder: Path) -> None:
    faults, seen, count = set(), set(), 0
    for path in folder.iterdir():
        line, stdout = json.loads(path.read_text())
        words = shlex.split(line)
        command = command_in(words)
        if command is None or any(OTHER_OUTPUT.fullmatch(word) for word in words):
            continue
        for result in results_in(stdout):
            if "$schema" not in result:
                faults |= {f"`{command}` {fault}" for fault in faults_in(command, result)}
                seen.add(command)
                count += 1

    check(f"faults in {count} results of the tests", sorted(faults), [])
    check("commands with no result", sorted(COMMANDS.keys() - seen), ["completions", "metrics"])


def check_standins() -> None:
    faults = set()
    headers: dict[str, set[str]] = {}
    for options in STANDINS:
        with serve(*options) as base, tempfile.TemporaryDirectory() as home:
            for line in STANDIN_LINES:
                command = command_in(line.split()) or line
                done = run_in(home, BINARY, base, *line.split())
                for result in results_in(done.stdout):
                    found = list(faults_in(command, result))
                    found += [f"{it} is in quotes" for it in quoted_numbers(result)]
                    schema = validator_of(command).schema
                    found += [f"{it} is not described" for it in undescribed(result, [schema])]
                    faults |= {f"`{line}` {fault}" for fault in found}

                    section = COMMANDS[command]["sections"][0]
                    flags = ["--format", "csv", "--section", section]
                    as_csv = run_in(home, BINARY, base, *line.split(), *flags)
                    if as_csv.returncode != done.returncode:
                        faults.add(f"`{line}` exits {as_csv.returncode} as CSV")
                    header = next(csv.reader(io.StringIO(as_csv.stdout)))
                    headers.setdefault(line, set()).add(",".join(header))

    check("faults on the stand-ins", sorted(faults), [])
    check("lines with no result", sorted(set(STANDIN_LINES) - headers.keys()), [])
    changing = [line for line, found in headers.items() if len(found) > 1]
    check("lines whose columns depend on the data", changing, [])


def main() -> None:
    check_standins()
    check_outputs_of_tests(Path(sys.argv[2]))


if __name__ == "__main__":
    main()
