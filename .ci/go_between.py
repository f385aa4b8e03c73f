"""Servers that stand between the binary and a node or the stand-in API, and misbehave there."""

from __future__ import annotations

import http.server
import importlib
import json
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# Given a path and a request's JSON, the status and JSON to answer in the API's place, if any.
Override = Callable[[str, Any], tuple[int, Any] | None]


@contextmanager
def api_with(base: str, override: Override) -> Iterator[str]:
    """Yields the address of an API that is the one at `base`, but for what `override` answers."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            own = override(self.path.split("?")[0], body and json.loads(body))
            status, reply = (own[0], json.dumps(own[1]).encode()) if own else self.forward(body)

            self.send_response(status)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        do_POST = do_GET

        def forward(self, body: bytes | None) -> tuple[int, bytes]:
            try:
                with urllib.request.urlopen(base + self.path, body) as reply:
                    return reply.status, reply.read()
            except urllib.error.HTTPError as error:
                return error.code, error.read()

        def log_message(self, *_: Any) -> None:
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def gateway_that_says_outdated(node: str) -> Iterator[str]:
    """Yields the address of a gateway that delivers an extrinsic, waits until it is in a block, and
    then answers as a node does to a second delivery."""
    client = importlib.import_module("websockets.sync.client")
    servers = importlib.import_module("websockets.sync.server")
    closed = importlib.import_module("websockets").ConnectionClosed

    def relay(user: Any) -> None:
        with client.connect(node, max_size=None) as upstream:

            def ask(request: dict[str, Any]) -> Any:
                upstream.send(json.dumps(request))
                return json.loads(upstream.recv())

            def deliver(request: dict[str, Any]) -> Any:
                head = request | {"method": "chain_getFinalizedHead", "params": []}
                before = ask(head)
                ask(request | {"method": "author_submitExtrinsic"})
                while ask(head) == before:
                    time.sleep(0.2)

                data = "Transaction is outdated"
                error = {"code": 1010, "message": "Invalid Transaction", "data": data}
                return {"jsonrpc": "2.0", "id": request["id"], "error": error}

            try:
                for request in map(json.loads, user):
                    is_sent = request["method"].startswith("author_submit")
                    user.send(json.dumps(deliver(request) if is_sent else ask(request)))
            except closed:
                pass

    with servers.serve(relay, "127.0.0.1", 0, max_size=None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
