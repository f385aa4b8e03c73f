"""Records the benchmark's replies from the stand-in API. Usage: PYTHONPATH=benches record_benchmark.py BINARY

Run it after changing a request that the benchmark makes.
"""

from __future__ import annotations

import sys
from pathlib import Path

from measure import Command, python_release
from run import ALONE, CASES
from server import Server, save
from standin import serve


def main() -> None:
    binary = Path(sys.argv[1]).resolve()
    for era in ("v5", "v6"):
        with serve("--era", era) as upstream:
            server = Server({}, upstream=upstream)
            for case in (case for case in CASES if case.era == era):
                Command(binary, case.ours, server).run()
                Command(python_release(case.release), case.theirs, server).run()
            for line in ALONE if era == "v6" else []:
                Command(binary, line, server).run()
        save(era, server.replies)


if __name__ == "__main__":
    main()
