"""Hashes seeded random JSON with our binary and with Python's own module.

Usage: check_canonical.py BINARY
"""

from __future__ import annotations

import hashlib
import json
import random
import struct
import sys
import tempfile
from pathlib import Path

from standin import NO_API, run

RANDOM = random.Random(11)
EDGES = [
    *("NaN", "Infinity", "-Infinity", "-0", "-0.0", "0e0", "1E400", "1e-400", "5e-324"),
    *("1e15", "1e16", "0.0001", "0.00009999", "9007199254740993.0"),
]
SURROGATES = range(0xD800, 0xE000)


def number() -> str:
    return RANDOM.choice(
        [
            RANDOM.choice(EDGES),
            str(RANDOM.getrandbits(RANDOM.randint(1, 300)) * RANDOM.choice([1, -1])),
            json.dumps(struct.unpack("d", RANDOM.randbytes(8))[0]),
            # Short binary fractions are where two shortest forms can tie.
            f"{RANDOM.randint(1, 99) * 2.0 ** RANDOM.randint(-80, 80):.60e}",
            f"{RANDOM.randint(0, 10**20)}.{RANDOM.randint(0, 999)}E{RANDOM.randint(-30, 30):+}",
        ]
    )


def text() -> str:
    ranges = [(0, 0x7F), (0x80, 0x7FF), (0xD7F0, 0xE010), (0xFFF0, 0xFFFF), (0x10000, 0x10FFFF)]
    spelled = ""
    for _ in range(RANDOM.randint(0, 4)):
        point = RANDOM.randint(*RANDOM.choice(ranges))
        is_escaped = point in SURROGATES or RANDOM.random() < 0.5
        spelled += json.dumps(chr(point), ensure_ascii=is_escaped)[1:-1]
    return f'"{spelled}"'


def value(depth: int) -> str:
    space = RANDOM.choice(["", " ", "\r\n\t"])
    match RANDOM.randint(0, 2) if depth == 0 else RANDOM.randint(3, 4):
        case 0:
            return number()
        case 1:
            return text()
        case 2:
            return RANDOM.choice(["null", "true", "false", "[]", "{}"])
        case 3:
            return "[" + f"{space},".join(value(depth - 1) for _ in range(8)) + "]"
        case _:
            pairs = (f"{text()}{space}:{space}{value(depth - 1)}" for _ in range(8))
            return "{" + ",".join(pairs) + "}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.json")
        for case in range(300):
            document = value(case % 4)
            path.write_bytes(document.encode())

            canonical = json.dumps(json.loads(document), sort_keys=True)
            ours = run(Path(sys.argv[1]), NO_API, "pack", "hash", str(path))["pack_hash"]
            if ours != hashlib.sha256(canonical.encode()).hexdigest():
                raise SystemExit(f"the hashes differ for {document!a}")
    print("300 documents hash as in Python")


if __name__ == "__main__":
    main()
