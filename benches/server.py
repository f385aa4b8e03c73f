"""Serves recorded API replies on loopback, as of now, after a chosen delay."""

from __future__ import annotations

import base64
import gzip
import json
import re
import ssl
import threading
import time
import urllib.error
import urllib.request
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PLACEHOLDER = b"https://recorded.invalid"
TIMESTAMP = re.compile(rb"\d{4}-\d\d-\d\d([T ])\d\d:\d\d:\d\d")

# A request's path and query, to its reply's status and body.
Replies = dict[str, tuple[int, bytes]]


def load(era: str) -> Replies:
    """The recording of an era, with every time in it moved on by as long as has passed since."""
    recording = json.loads(gzip.decompress((HERE / f"replies-{era}.json.gz").read_bytes()))
    passed = datetime.now(UTC) - datetime.fromisoformat(recording["now"])

    def moved(found: re.Match[bytes]) -> bytes:
        return (datetime.fromisoformat(found[0].decode()) + passed).isoformat(found[1].decode(), "seconds").encode()

    return {
        path: (status, base64.b64decode(body) if is_binary else TIMESTAMP.sub(moved, body.encode()))
        for path, (status, is_binary, body) in recording["replies"].items()
    }


def save(era: str, replies: Replies) -> None:
    def entry(status: int, body: bytes) -> list[Any]:
        is_binary = body.startswith(b"\x1f\x8b")
        return [status, is_binary, (base64.b64encode(body) if is_binary else body).decode()]

    recording = {"now": datetime.now(UTC).isoformat(), "replies": {p: entry(*r) for p, r in sorted(replies.items())}}
    (HERE / f"replies-{era}.json.gz").write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))


class Server(ThreadingHTTPServer):
    """With an `upstream`, a request that has no reply yet is passed on, and its reply kept."""

    request_queue_size = 256

    def __init__(self, replies: Replies, tls: ssl.SSLContext | None = None, upstream: str | None = None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.upstream, self.latency = replies, upstream, 0.0
        self.base = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.unanswered: set[str] = set()
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reply(self, path: str) -> tuple[int, bytes]:
        if self.upstream and path not in self.replies:
            try:
                reply = urllib.request.urlopen(self.upstream + path)
            except urllib.error.HTTPError as refusal:
                reply = refusal
            self.replies[path] = (reply.status, reply.read().replace(self.upstream.encode(), PLACEHOLDER))
        if path not in self.replies:
            self.unanswered.add(path)
        status, body = self.replies.get(path, (404, b"{}"))
        return status, body.replace(PLACEHOLDER, self.base.encode())


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        status, body = self.server.reply(self.path)
        time.sleep(self.server.latency)
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass
