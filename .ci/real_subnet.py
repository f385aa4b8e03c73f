"""What the checks on a whole subnet of a real runtime share.

They are run on request, each on a fresh node, with `bittensor==10.5.0` installed. They need
../shared/node/subnet.py, which writes stakes and weights. All else is the runtime's own work.
"""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from standin import PROJECT, run_in

BINARY, NODE = Path(sys.argv[1]), sys.argv[2]
SUBNET = PROJECT.parent / "shared/node/subnet.py"
OWNER, BIRCH, DUNE, SMALLEST, MINER = 74, 5, 17, 201, 63

if urlsplit(NODE).hostname not in ("127.0.0.1", "localhost"):
    raise SystemExit("this rewrites the chain's storage; give a node on this machine")


class Operator:
    """Someone who looks at the subnet again and again from one machine."""

    def __init__(self, home: str, api: str) -> None:
        self.home, self.api = home, api

    def ask(self, line: str, codes: tuple[int, ...] = (0, 4)) -> Any:
        done = run_in(self.home, BINARY, self.api, *line.split(), "--network", NODE, TRAJRL_API="")
        if done.returncode not in codes:
            raise SystemExit(f"`trajrl {line}` exited {done.returncode}: {done.stderr}")
        return json.loads(done.stdout)

    def findings(self) -> list[tuple[str, int]]:
        return [(row["kind"], row["uid"]) for row in self.ask("audit")["findings"]]


def scene(line: str) -> Any:
    print(f"-- {line}")
    return json.loads(subprocess.check_output([sys.executable, SUBNET, NODE, *line.split()]))
