//! `compare` on what `eval_pack.py` writes. The intervals were worked out with SciPy.

use crate::support::healthy;
use crate::support::subnet::hash;
use crate::support::*;

/// As `-o` writes it. No two runs that score apart cost the same.
fn metadata(pack: u64, qualities: &[f64]) -> Value {
    let names = ["alpha", "beta", "gamma"].map(String::from);
    let total: f64 = qualities.iter().sum();
    let qualities: Value = names.into_iter().zip(qualities.iter().copied()).collect();
    json!({
        "pack_hash": hash(pack), "final_score": total, "scenario_qualities": qualities,
        "total_cost_usd": total / 4.0,
    })
}

/// As `--json` writes it.
fn summary(pack: u64, qualities: &[f64]) -> String {
    let summary = json!({
        "source": "pack.json", "pack_hash": hash(pack), "spec_number": 26, "model": "m-2",
        "evaluation": metadata(pack, qualities),
    });
    format!("{summary:#}")
}

fn write_runs(user: &User, folder: &str, pack: u64, runs: &[&[f64]]) {
    for (number, qualities) in runs.iter().enumerate() {
        user.write(format!("{folder}/{number}.json"), summary(pack, qualities));
    }
}

fn warnings(report: &Value) -> String {
    report["warnings"].to_string()
}

#[test]
fn two_folders_are_compared_with_no_server() {
    let user = User::new();
    write_runs(&user, "old", 1, &[&[0.5, 0.5], &[0.6, 0.5], &[0.5, 0.7]]);
    write_runs(&user, "new", 2, &[&[0.5, 0.6], &[0.6, 0.7], &[0.5, 1.0]]);

    let report = user.run("compare old new").json();
    assert_eq!(
        report["difference"],
        json!({"mean": 0.2, "low": -0.21554, "high": 0.61554})
    );
    assert_eq!(report["verdict"], "inconclusive");
    assert_eq!(report["trials_needed"], 8);
    assert_eq!(report["scenarios"][0]["name"], "beta");
    assert_eq!(report["b"]["chance_to_win"], Value::Null);
    assert_says(&report["missing"].to_string(), &["today's bar"]);
    assert_says(&warnings(&report), &["may not carry over"]);
}

#[test]
fn one_run_borrows_the_noise_and_without_it_proves_nothing() {
    let server = healthy::server();
    for (user, verdict) in [
        (User::of(&server), "b_better"),
        (User::new(), "inconclusive"),
    ] {
        user.write("a.json", summary(1, &[0.5, 0.5]));
        user.write("b/metadata.json", metadata(2, &[1.0, 1.0]).to_string());

        let report = user.run("compare a.json b").json();
        let could_borrow = verdict == "b_better";
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["difference"]["low"].is_number(), could_borrow);
        assert_eq!(warnings(&report).contains("borrowed_noise"), could_borrow);
        assert_eq!(
            report["b"]["chance_to_win"].as_f64() > Some(0.9),
            could_borrow
        );
    }
}

#[test]
fn partial_crashed_repeated_and_damaged_runs_are_not_trials() {
    let server = healthy::server();
    let user = User::of(&server);
    let runs: [&[f64]; 5] = [&[0.9, 0.9], &[0.8, 0.9], &[0.9, 1.0], &[0.9], &[0.0, 0.0]];
    write_runs(&user, "runs", 1, &runs);
    user.write("runs/out/metadata.json", metadata(1, runs[0]).to_string());
    user.write("runs/out/episodes/scenario_beta/error.txt", "exited");
    user.write("runs/cut.json", &summary(1, &[1.0, 1.0])[..90]);
    user.write("runs/pack.json", subnet::pack(1));

    let report = user.run("compare runs").json();
    assert_eq!(report["b"]["trials"], 3);
    assert_eq!(report["b"]["mean"], 1.8);
    assert_says(
        &report["b"]["left_out"].to_string(),
        &[
            "1 of the 2 scenarios",
            "scored 0",
            "same run as runs/0.json",
        ],
    );
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["the run in runs/cut.json"])
    );
    assert_says(
        &warnings(&report),
        &["runs/out/episodes/scenario_beta/error.txt"],
    );
    assert_eq!(user.run("compare runs --strict").code, Some(3));
}

#[test]
fn a_pack_that_mostly_crashes_cannot_win() {
    let server = healthy::server();
    let user = User::of(&server);
    write_runs(&user, "runs", 1, &[&[1.0, 1.0], &[0.0, 0.0]]);

    let report = user.run("compare runs").json();
    assert_eq!(report["b"]["mean"], 1.0);
    assert_eq!(report["b"]["chance_to_win"], 0.0);
    assert_says(&warnings(&report), &["runs scored 0 in every scenario"]);
}

#[test]
fn only_shared_scenarios_are_compared() {
    let server = healthy::server();
    let user = User::of(&server);
    write_runs(&user, "quick", 1, &[&[1.0], &[0.9]]);

    let report = user.run("compare quick").json();
    assert_eq!(column(&report["scenarios"], "name"), json!(["alpha"]));
    assert_eq!(report["a"]["mean"], 0.95);
    assert_eq!(report["a"]["unshared_scenarios"], json!(["beta"]));
    assert_eq!(
        report["b"]["why_no_chance"],
        "it ran 1 of today's 2 scenarios"
    );
    assert_says(
        &warnings(&report),
        &["only the 1 scenario that both sides ran"],
    );

    user.write("other.json", r#"{"scenario_qualities": {"delta": 1}}"#);
    user.run("compare other.json")
        .fails("invalid_input", "no scenario in common");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let user = User::new();
    user.write("a.json", summary(1, &[0.5, 0.5]));
    for bytes in as_saved(&summary(2, &[0.75, 0.5])) {
        user.write("b.json", bytes);
        let report = user.run("compare a.json b.json").json();
        assert_eq!(report["difference"]["mean"], 0.25);
    }
}

#[test]
fn what_is_not_one_packs_results_is_refused() {
    let user = User::new();
    user.write("SKILL.md", "# Plan\n");
    user.write("pack.json", subnet::pack(1));
    user.write("percent.json", summary(1, &[85.0, 0.5]));
    user.write("mixed/a.json", summary(1, &[0.5, 0.5]));
    user.write("mixed/b.json", summary(2, &[0.5, 0.6]));

    for (word, problem) in [
        ("SKILL.md", "eval_pack.py"),
        ("pack.json", "holds no results"),
        ("percent.json", "no quality from 0 to 1"),
        ("mixed", "runs of different packs"),
    ] {
        user.run(&format!("compare {word}"))
            .fails("invalid_input", problem);
    }
    user.run("compare absent").fails("not_found", "a UID");
    user.run("compare 5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQZ")
        .fails("usage", "checksum");
}

#[test]
fn a_uid_that_also_names_results_is_not_guessed_at() {
    let server = healthy::server();
    let user = User::of(&server);
    user.write("8/SKILL.md", "# A download\n");
    assert_eq!(user.run("compare 8").json()["b"]["epoch"], 31);

    write_runs(&user, "8", 1, &[&[0.5, 0.5]]);
    user.run("compare 8").fails("usage", "write ./8");
    assert_eq!(user.run("compare ./8").json()["b"]["epoch"], Value::Null);
}
