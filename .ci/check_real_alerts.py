"""With the API gone, has validators fail on a real runtime, and counts what wakes the operator.

Usage: check_real_alerts.py BINARY ws://127.0.0.1:PORT

It needs a debug build, whose `metrics --listen` can be hurried, and Prometheus on PATH.
"""

from __future__ import annotations

import json
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from check_prometheus import listener, prometheus, wait_for
from real_subnet import BINARY, BIRCH, DUNE, NODE, SMALLEST, Operator, scene
from standin import NO_API, check

# The scene that brings each fault, its finding, its validator, and the scene that mends it.
INCIDENTS = [
    (f"run --silent {BIRCH} --skip 14", "inactive_on_chain", BIRCH, "run"),
    (f"run --stray {DUNE}", "low_vtrust", DUNE, "run"),
    (f"run --unstake {SMALLEST}", "inactive_on_chain", SMALLEST, "fill"),
    (f"run --evict {DUNE}", "deregistered", DUNE, "fill"),
]

posted: list[Any] = []


class Hook(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


def news(operator: Operator, hook: str) -> list[tuple[str, Any, Any]]:
    """What two looks send."""
    posted.clear()
    for _ in range(2):
        operator.ask(f"watch --once --webhook {hook}", (0,))
    for event in posted:
        print(f"   {event['summary']}")
    return [(event["event"], event.get("kind"), event.get("uid")) for event in posted]


def main() -> None:
    server = HTTPServer(("127.0.0.1", 0), Hook)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    hook = f"http://127.0.0.1:{server.server_port}/hook"
    hurried = {"BT_NETWORK": NODE, "TRAJRL_READ_CHAIN": "true", "TRAJRL_TEST_INTERVAL_MS": "3000"}

    scene("fill")
    with (
        tempfile.TemporaryDirectory() as home,
        listener(BINARY, NO_API, home, **hurried) as target,
        prometheus(target, home) as rules,
    ):
        operator = Operator(home, NO_API)
        check("at the start", news(operator, hook), [("outage", None, None)])
        alerts = 'ALERTS{alertname=~"TrajrlError|TrajrlWarning"}'

        for fault, kind, uid, mending in INCIDENTS:
            scene(fault)
            check("woken", news(operator, hook), [("finding_opened", kind, uid)])
            wait_for(rules, f'ALERTS{{kind="{kind}"}}')
            raised = [row["metric"] for row in wait_for(rules, alerts)]
            check("Prometheus", [(row["kind"], int(row["uid"])) for row in raised], [(kind, uid)])

            scene(mending)
            check("closed", news(operator, hook), [("finding_closed", kind, uid)])
            wait_for(rules, f"absent({alerts})")


if __name__ == "__main__":
    main()
