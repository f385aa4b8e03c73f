"""Eval-log archives and cycle logs, in each layout that validators have written."""

from __future__ import annotations

import gzip
import io
import json
import random
import tarfile

from world import OWNER_UID, Json, Submission, Vote

CRITERIA = ["completeness", "correctness", "prioritization", "communication", "safety"]
RULE = "=" * 60
TRACE = "def test():\n>   assert output.exists()\nE   AssertionError: [/app/out.json] is missing"


def tar_gz(files: dict[str, object]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, content in files.items():
            data = (content if isinstance(content, str) else json.dumps(content, indent=2)).encode()
            info = tarfile.TarInfo(name)
            info.size = len(data)
            tar.addfile(info, io.BytesIO(data))

    # Left to itself, gzip writes the time into its header, and no two runs would serve the same.
    return gzip.compress(buffer.getvalue(), mtime=0)


def log(messages: list[str]) -> str:
    return "".join(
        f"2026-04-20 06:14:{i % 60:02},118 | INFO     | trajectoryrl.base.validator | {m}\n"
        for i, m in enumerate(messages)
    )


def terminal_bench(entry: Submission, vote: Vote) -> bytes:
    files: dict[str, object] = {
        "validator.log": log(["Evaluating challenger"]),
        "miner.log": "started\n",
    }
    if vote.rejection:
        return tar_gz(files)

    qualities = {name: passed / total for name, (passed, total) in vote.tests.items()}
    files["SKILL.md"] = entry.pack["files"]["SKILL.md"]
    files["metadata.json"] = {
        "scenarios": list(qualities),
        "pack_hash": entry.hash,
        "validator_salt": "5a17",
        "final_score": sum(qualities.values()),
        "mean_quality": sum(qualities.values()) / len(qualities),
        "scenario_qualities": qualities,
        "scenario_costs_usd": dict.fromkeys(qualities, vote.cost),
        "total_cost_usd": vote.cost * len(qualities),
        "mean_cost_usd": vote.cost,
    }

    for name, (passed, total) in vote.tests.items():
        tests = [
            {
                "name": f"test_outputs.py::test_{name.replace('-', '_')}_{i}",
                "status": "passed",
                "duration": 0.01,
                "retries": 0,
                "file_path": "test_outputs.py",
            }
            for i in range(total)
        ]
        for test in tests[passed:]:
            test.update(
                status="failed", raw_status="call_failed", message="The test failed", trace=TRACE
            )
        summary = {
            "tests": total,
            "passed": passed,
            "failed": total - passed,
            "skipped": 0,
            "pending": 0,
            "other": 0,
        }
        ctrf = {
            "results": {
                "tool": {"name": "pytest", "version": "8.4.1"},
                "summary": summary,
                "tests": tests,
            }
        }

        folder = f"episodes/scenario_{name}/"
        files[folder + "testee_transcript.txt"] = "$ ls /app\nINSTRUCTION.md\n" * 40
        files[folder + "episode.json"] = {
            "scenario": name,
            "instruction_md": "Do the task.",
            "agent_output_path": "/app/out.json",
        }
        files[folder + "ctrf.json"] = ctrf
        files[folder + "evaluation.json"] = {
            "reward": int(passed == total),
            "passed": passed,
            "total": total,
            "correctness": passed / total,
            "cost_usd": vote.cost,
            "verifier_stdout": f"{passed} passed, {total - passed} failed",
            "ctrf": ctrf,
        }
    return tar_gz(files)


def split_half(q: list[float]) -> dict[str, float]:
    early, late, mean = (q[0] + q[1]) / 2, (q[2] + q[3]) / 2, sum(q) / 4
    delta = 0.0 if early < 0.3 and late - early > 0.4 else late - early
    bonus = 0.5 * max(0.0, delta)
    return {
        "final_score": mean * (1 + bonus),
        "mean_quality": mean,
        "early_mean": early,
        "late_mean": late,
        "delta": delta,
        "learning_bonus": bonus,
    }


def season_one(entry: Submission, qualities: list[float]) -> bytes:
    rng = random.Random(entry.hash)
    files: dict[str, object] = {
        "SKILL.md": entry.pack["files"]["SKILL.md"],
        "JUDGE.md": "# Rubric\n",
        "world.json": {"salt": "5a17"},
        "metadata.json": {
            "scenario": "incident_response",
            "pack_hash": entry.hash,
            "validator_salt": "5a17",
            "episode_qualities": qualities,
            **split_half(qualities),
        },
    }

    for i, quality in enumerate(qualities):
        names = CRITERIA + ["efficiency_gain"] * (i >= 2)
        folder = f"episodes/episode_{i}/"
        files[folder + "testee_transcript.txt"] = "Reading the inbox.\n" * 40
        files[folder + "judge_transcript.txt"] = "Grading.\n" * 10
        files[folder + "episode.json"] = {"instruction_md": "Handle the incident.", "fixtures": {}}
        files[folder + "evaluation.json"] = {
            "quality": quality,
            "summary": "Handled.",
            "strengths": ["prompt triage"],
            "weaknesses": ["no follow-up"],
            "criteria": {
                n: round(min(1, max(0, quality + rng.uniform(-0.1, 0.1))), 2) for n in names
            },
        }
    return tar_gz(files)


def cycle(form: str, rows: list[Json]) -> bytes:
    """A cycle log in one of five layouts, from E, the oldest, to I, which names no weights.

    `rows` are score entries, the winner first.
    """
    top = rows[0]
    who = f"{top['minerHotkey'][:8]} UID {top['uid']}"
    burn = f"Burn fraction: 50% to owner UID {OWNER_UID}"
    done = f"[winner={who}] set_weights OK — uids=[{top['uid']}, {OWNER_UID}], "
    done += "success=True, message=Success"

    lines = ["Metagraph synced: 256 neurons"]
    if form == "I":
        return tar_gz({"validator.log": log(lines + ["Challenge score posted"])})
    if form in "EF":
        header = (
            "WEIGHT RESULTS"
            if form == "E"
            else "ON-CHAIN WEIGHT SUBMISSION (source: consensus costs)"
        )
        lines += [RULE, header, burn, RULE, f"  Owner UID {OWNER_UID}: weight=0.5000 (burn)"]
        done = "Weights set successfully"
    else:
        figure = f"cost=${top['costUsd']:.4f}" if form == "G" else f"score={top['score']:.4f}"
        lines += [
            RULE,
            f"Window 1120: CONSENSUS RESULTS — {len(rows)} miners, 7 validators "
            "(Filter: 7 in → 7 passed | stake=0)",
            burn,
            f"Winner: {top['minerHotkey'][:8]} (UID {top['uid']}, {figure}, weight=0.5000)",
            RULE,
        ]

    lines += [miner_line(form, row, is_winner=row is top) for row in rows]
    return tar_gz({"validator.log": log(lines + [done])})


def miner_line(form: str, row: Json, is_winner: bool) -> str:
    cost = "n/a" if row["costUsd"] is None else f"${row['costUsd']:.4f}"
    gate = "PASS" if row["qualified"] else "FAIL"
    if form == "G":
        body = f"cost={cost}, gate={gate}"
    elif form == "H":
        body = f"score={row['score']:.4f}, status={'OK' if row['qualified'] else 'DISQ'}"
    else:
        body = f"weight={0.5 * is_winner:.4f}, cost={cost}, gate={gate}, score={row['score']:.3f}"

    if is_winner:
        body += " <- ON-CHAIN WINNER" if form == "F" else " <- WINNER"
    return f"  Miner {row['uid']} ({row['minerHotkey'][:8]}): {body}"
