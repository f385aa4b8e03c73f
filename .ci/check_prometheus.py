"""Checks `trajrl metrics` and the alert rules with a real Prometheus and its promtool.

Usage: check_prometheus.py BINARY
"""

from __future__ import annotations

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.parse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from standin import NO_API, PROJECT, check, environment, get, run, run_in, serve, serve_provider

RULES = PROJECT / "docs/alerts.yml"
PATIENCE_SECONDS = 60


def promtool(*arguments: str, text: str = "") -> None:
    done = subprocess.run(["promtool", *arguments], input=text, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"promtool {' '.join(arguments)}:\n{done.stdout}{done.stderr}")


def metric_names(text: str) -> set[str]:
    return set(re.findall(r"\btrajrl_\w+", text))


def check_page(binary: Path, base: str, world: str, *flags: str, **variables: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        done = run_in(home, binary, base, "metrics", *flags, **variables)
    promtool("check", "metrics", text=done.stdout)
    check(f"promtool accepts the metrics of {world}; exit code", done.returncode, 0)
    return done.stdout


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def listener(binary: Path, base: str, home: str, **variables: str) -> Iterator[str]:
    """Yields the address that `metrics --listen` serves on."""
    command = [str(binary.resolve()), "metrics", "--listen", "0"]
    env = environment(home, base) | variables
    with running(command, env=env, stderr=subprocess.PIPE) as process:
        assert process.stderr
        said = process.stderr.readline()
        address = re.search(r"127\.0\.0\.1:\d+", said)
        if not address:
            raise SystemExit(f"the listener did not start: {said}")
        yield address.group()


@contextmanager
def prometheus(target: str, folder: str) -> Iterator[str]:
    """Yields the base URL of a Prometheus that scrapes `target` and evaluates our rules."""
    configuration = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(RULES)],
        "scrape_configs": [{"job_name": "trajrl", "static_configs": [{"targets": [target]}]}],
    }
    Path(folder, "prometheus.yml").write_text(json.dumps(configuration))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    command = [
        "prometheus",
        "--config.file=prometheus.yml",
        "--storage.tsdb.path=data",
        f"--web.listen-address={address}",
        "--log.level=error",
    ]
    with running(command, cwd=folder):
        yield f"http://{address}"


def wait_for(base: str, query: str) -> list[Any]:
    url = f"{base}/api/v1/query?{urllib.parse.urlencode({'query': query})}"
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if series := get(url)["data"]["result"]:
                return list(series)
        except OSError:
            pass  # It is still starting.
        time.sleep(0.2)
    raise SystemExit(f"Prometheus had nothing for `{query}` in {PATIENCE_SECONDS} s")


def check_scrape(binary: Path, base: str) -> None:
    findings = run(binary, base, "audit", codes=(4,))["findings"]
    with (
        tempfile.TemporaryDirectory() as home,
        listener(binary, base, home) as target,
        prometheus(target, home) as server,
    ):
        wait_for(server, "up == 1 and trajrl_up == 1")
        scraped = wait_for(server, "sum(trajrl_finding)")[0]["value"][1]
        alerts = wait_for(server, 'ALERTS{kind!=""}')

    check("findings that Prometheus scraped", int(scraped), len(findings))
    check(
        "kinds that the rules took up",
        sorted({alert["metric"]["kind"] for alert in alerts}),
        sorted({finding["kind"] for finding in findings}),
    )


def main() -> None:
    binary = Path(sys.argv[1])
    promtool("test", "rules", str(PROJECT / ".ci/alerts_test.yml"))
    print("the alert rules pass their tests")

    check_page(binary, NO_API, "an API that is down")
    with serve("--era", "v5") as base:
        check_page(binary, base, "the v5 era")

    with serve() as base, serve_provider("--tempos", "2", "--clean") as provider:
        pins = {"TRAJRL_API": provider, "TRAJRL_MASTER_HOTKEY": get(f"{provider}/_truth")["signer"]}
        offered = metric_names(check_page(binary, base, "the planted faults", **pins))
        offered |= metric_names(check_page(binary, NO_API, "the demo's chain", "--demo"))
        used = metric_names(RULES.read_text())
        listed = metric_names((PROJECT / "docs/monitoring.md").read_text())
        check("metrics that the rules use and that do not exist", used - offered, set())
        check("metrics that the manual and the binary differ on", listed ^ offered, set())
        check_scrape(binary, base)


if __name__ == "__main__":
    main()
