//! `pack check` judges a policy as the runtime does.

use crate::support::miner::Miner;
use crate::support::*;

const SERVE: &str = "from trajrl_policy import Policy, serve\nserve(Policy())\n";

fn check(mut files: Value) -> Value {
    files["SKILL.md"] = "# Hi\n".into();
    let user = User::new();
    let pack = json!({"schema_version": 1, "files": files});
    user.write("pack.json", pack.to_string());

    let run = user.run("pack check pack.json");
    let report = run.document(if run.code == Some(4) { 4 } else { 0 });
    assert_eq!(report["valid"], run.code == Some(0));
    report["problems"].clone()
}

/// As `error policy.py:3, warning a.py:1`.
fn places(files: Value) -> String {
    let problems = check(files);
    let place = |it: &Value| format!("{} {}:{}", it["level"], it["file"], it["line"]);
    let places: Vec<_> = problems.as_array().unwrap().iter().map(place).collect();
    places.join(", ").replace('"', "").replace(":null", "")
}

/// The verdicts are those of `compile` in CPython 3.13.16. It gives no line for a wrong `coding:`
/// comment, so there the line is the comment's.
#[test]
fn python_is_refused_where_cpython_refuses_it() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../data/python-verdicts.json")).unwrap();
    let user = User::new();
    let mut line = "pack check".to_owned();
    for (index, case) in cases.iter().enumerate() {
        let source = case["source"].as_str().unwrap();
        user.write(format!("{index}/SKILL.md"), "# Hi\n");
        user.write(format!("{index}/policy.py"), source);
        line += &format!(" {index}");
    }

    let report = user.run(&line).document(4);
    for (index, case) in cases.iter().enumerate() {
        let first = &report["packs"][index]["problems"][0];
        let line = (first["level"] == "error").then_some(&first["line"]);
        assert_eq!(json!(line), case["error_line"], "{case}\n{first}");
    }
}

#[test]
fn no_fee_is_paid_for_a_policy_that_cannot_start() {
    let miner = Miner::new();
    for program in ["def broken(:\n", "", "# Later\n'A policy.'\npass\n"] {
        miner.user.write("mine/policy.py", program);
        miner
            .upload("--policy mine")
            .fails("refused", "policy.py:1");
    }
    assert_eq!((miner.sent(), miner.platform().rows.len()), (0, 0));
}

#[test]
fn a_broken_file_is_an_error_only_if_the_policy_surely_loads_it() {
    for (start, level) in [
        ("import lib.broken", "error"),
        ("from lib import broken", "error"),
        ("import lib.sound", "error"),
        ("if __name__ == '__main__':\n  import lib.broken", "error"),
        (
            "try:\n  import lib.broken\nexcept ImportError: pass",
            "error",
        ),
        (
            "try:\n  import lib.broken\nexcept Exception: pass",
            "warning",
        ),
        ("def later():\n  import lib.broken", "warning"),
        ("import lib.script", "warning"),
        (
            "import sys\nsys.path.append('lib')\nimport broken",
            "warning",
        ),
        ("", "warning"),
    ] {
        let files = json!({
            "policy.py": format!("{start}\n{SERVE}"),
            "lib/sound.py": "from . import sound, broken\n",
            "lib/script.py": "if __name__ == '__main__':\n  from .broken import x\n",
            "lib/broken.py": "x = 1\r\nreturn x\r\n",
        });
        assert_eq!(places(files), format!("{level} lib/broken.py:2"), "{start}");
    }
}

#[test]
fn imports_are_checked_against_the_sandbox() {
    for (start, expected) in [
        ("import numpy as np", "warning policy.py:1"),
        ("import cgi", "warning policy.py:1"),
        (
            "def f():\n  from requests import get",
            "warning policy.py:2",
        ),
        ("import helper", "warning helper.py:1"),
        ("from .helper import x", "error policy.py:1"),
        (
            "import os.path, tomllib, httpx\nfrom aiohttp import web",
            "",
        ),
        ("try:\n  import numpy\nexcept ImportError: pass", ""),
        ("if TYPE_CHECKING:\n  import numpy", ""),
    ] {
        let program = format!("{start}\n{SERVE}");
        let files = json!({"policy.py": program, "helper.py": "import yaml\n"});
        assert_eq!(places(files), expected, "{start}");
    }
}

#[test]
fn a_policy_that_never_serves_is_warned_of() {
    for (program, serves) in [
        ("from trajrl_policy import serve\nclass Mine: pass", false),
        ("def main():\n  serve(Mine())", false),
        ("def main():\n  serve(Mine())\nmain()", true),
        ("from trajrl_policy import serve as go\ngo(Mine())", true),
        ("from aiohttp import web\nweb.run_app(app)", true),
        ("import helper\nhelper.start()", true),
        ("import helper", false),
    ] {
        let files = json!({"policy.py": program, "helper.py": "def start():\n  serve(Mine())\n"});
        let expected = if serves { "" } else { "warning policy.py" };
        assert_eq!(places(files), expected, "{program}");
    }
}

#[test]
fn a_model_that_the_subnet_lacks_is_warned_of() {
    for (line, expected) in [
        ("CHAIN = ['kimi-k3', 'kimi-k4', 'kimi-k4']", json!([1])),
        ("MODEL = 'moonshotai/kimi-k3'", json!([1])),
        ("req['model'] = 'glm-5'", json!([1])),
        ("ctx.call('best', messages)", json!([1])),
        ("name.startswith('glm-5')  # or kimi-k4", json!([])),
        ("NOTE = 'kimi-k4 is not out yet'", json!([])),
    ] {
        let problems = check(json!({"policy.py": format!("{line}\n{SERVE}")}));
        assert_eq!(column(&problems, "line"), expected, "{line}");
    }
}

#[test]
fn hostile_python_gets_a_verdict() {
    for (start, part, end, expected) in [
        ("x = 1\ny = ", "(", "", "error policy.py:2"),
        ("", "f'{", "", "error policy.py:1"),
        ("", "-", "x", "warning policy.py"),
        ("x", "-x", "", "warning policy.py"),
        ("x", "()", "", "warning policy.py"),
        ("x", ".a", " = 1", "warning policy.py"),
        ("", "lambda:", "x", "warning policy.py"),
        ("", "\0", "", "error policy.py:1"),
    ] {
        let count = 30_000 / json!(part).to_string().trim_matches('"').len();
        let program = format!("{start}{}{end}\n", part.repeat(count));
        assert_eq!(places(json!({"policy.py": program})), expected, "{part}");
    }
}

#[test]
fn beside_a_program_policy_json_is_its_own() {
    for (config, expected) in [
        (r#"{"threshold": 3, "kind": "mine"}"#, ""),
        (r#"{"kind": "pin"}"#, "warning policy.json"),
        ("{", "warning policy.json:1"),
    ] {
        let files = json!({"policy.py": SERVE, "policy.json": config});
        assert_eq!(places(files), expected, "{config}");
    }
}

#[test]
fn policy_json_is_read_as_leniently_as_the_runtime_reads_it() {
    let escalate = json!({"kind": "escalate", "cheap": "glm-5.2", "strong": "kimi-k3"});
    let advisers = json!({"kind": "advisers", "writer": "glm-5.2", "advisers": ["kimi-k3"]});
    let pin = json!({});

    for (policy, field, value, expected) in [
        (&pin, "model", json!("kimi-k3"), ""),
        (&pin, "kind", json!("PIN"), ""),
        (&pin, "kind", json!(null), ""),
        (&pin, "kind", json!("vote"), "error"),
        (&pin, "kind", json!("escalate"), "error error"),
        (&pin, "model", json!(null), "error"),
        (&pin, "cheap", json!("kimi-k3"), "warning"),
        (&escalate, "signals", json!(null), ""),
        (&escalate, "signals", json!("stall"), "warning"),
        (&escalate, "signals", json!([1]), "warning"),
        (&escalate, "signals", json!(1), "error"),
        (&escalate, "stall_s", json!("300"), ""),
        (&escalate, "stall_s", json!(" 1_000.5 "), ""),
        (&escalate, "stall_s", json!("5m"), "error"),
        (&escalate, "stall_s", json!(null), "error"),
        (&advisers, "every", json!(2.5), ""),
        (&advisers, "max_tokens", json!("400"), ""),
        (&advisers, "max_tokens", json!("400.0"), "error"),
        (&advisers, "advisers", json!("kimi-k3"), "warning"),
        (&advisers, "advisers", json!([1]), "error"),
    ] {
        let mut policy = policy.clone();
        policy[field] = value;
        let problems = check(json!({"policy.json": policy.to_string()}));
        let expected: Vec<_> = expected.split_whitespace().collect();
        assert_eq!(column(&problems, "level"), json!(expected), "{policy}");
    }

    for config in ["[]", "\u{feff}{}", "{\"model\": \"kimi-k3\",}"] {
        let files = json!({"policy.json": config});
        assert_eq!(places(files), "error policy.json:1", "{config}");
    }
}

#[test]
fn a_slip_of_pasting_or_typing_is_named() {
    for (name, text, cause) in [
        ("policy.py", "x\u{a0}= 1\n", "U+00A0"),
        (
            "policy.json",
            "{\"model\": \"kimi-k3\",\n}",
            "a comma before",
        ),
        ("policy.json", "// Mine\n{}", "a comment"),
        ("policy.json", "```json\n{}\n```", "a Markdown fence"),
        ("policy.json", "\u{feff}{}", "a byte order mark"),
    ] {
        assert_says(&check(json!({name: text})).to_string(), &[cause]);
    }
}

#[test]
fn python_far_over_the_size_limit_is_refused_unread() {
    let files = (0..5000).map(|index| (format!("m{index}.py"), json!("return\n")));
    let mut files: Value = files.collect();
    files["policy.py"] = SERVE.into();
    assert_eq!(places(files), "error null");
}
