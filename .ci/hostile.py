"""A recording of a subnet whose validators and miners write to do harm."""

from __future__ import annotations

import json
from pathlib import Path

from standin import run, serve

# Each takes the place of a word in the stand-in's replies. The hosts cannot exist.
NAMES = {
    "Aster": '=HYPERLINK("http://a.invalid","x")',
    "Birch": "</td></table><script>document.title='owned'</script>",
    "Cedar [eu]": "[win](http://b.invalid) ![x](http://c.invalid/x.png) www.d.invalid",
    "Dune": '"><img src=http://e.invalid onerror=alert(1)>',
    "Élan": "@all **bold** a|b\\|c `code` ~~gone~~ &amp; me@f.invalid",
    "Fjord": "-1+1;=2 # x",
    "regex-log": "+</title></svg><style>*{display:none}</style>",
}


def record(binary: Path, folder: Path, commands: list[str]) -> dict[str, Path]:
    """Returns a recording for each of `commands`, to be run with --replay."""
    recordings = {}
    with serve() as base:
        for command in commands:
            path = folder / f"{command.split()[0]}.json"
            run(binary, base, *command.split(), "--record", str(path), codes=(0, 4))
            recording = json.loads(path.read_text())
            spoil(recording["replies"])
            path.write_text(json.dumps(recording))
            recordings[command] = path
    return recordings


def spoil(replies: dict[str, dict[str, dict[str, str]]]) -> None:
    for reply in replies.values():
        if "text" not in reply:
            continue
        body = json.dumps(json.loads(reply["text"]["body"]))
        for word, name in NAMES.items():
            body = body.replace(json.dumps(word), json.dumps(name))
        reply["text"]["body"] = body
