//! What `submit` keeps, and who finds it again.

use std::fs;
use std::path::PathBuf;

use crate::support::miner::{HOTKEY, Miner, PACK, with_unspent_receipt};
use crate::support::subnet::sha256;
use crate::support::*;

fn kept_file(miner: &Miner) -> PathBuf {
    let name = format!("packs/{}-{HOTKEY}.json", sha256(PACK));
    miner.user.place("data_folder").join(name)
}

fn kept(miner: &Miner) -> Value {
    serde_json::from_slice(&fs::read(kept_file(miner)).unwrap()).unwrap()
}

#[test]
fn a_pack_is_kept_privately_with_its_source_and_note() {
    let miner = Miner::new();
    miner.upload("--dry-run --note first").json();
    miner.commit("--dry-run --note first").json();
    assert!(!miner.user.place("data_folder").exists());

    miner.upload("--note 'shorter plan'").json();
    let first = kept(&miner);
    let source = miner.user.path("SKILL.md").canonicalize().unwrap();
    assert_eq!(first["version"], 1);
    assert_eq!(first["pack"], PACK);
    assert_eq!(first["source"], json!(source));
    assert_eq!(first["note"], "shorter plan");

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = kept_file(&miner);
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(file.as_path()), 0o600);
        assert_eq!(mode(file.parent().unwrap()), 0o700);
    }

    miner.upload("").json();
    assert_eq!(kept(&miner), first);
    miner.upload("--note better").json();
    assert_eq!(kept(&miner)["note"], "better");
    assert_eq!(kept(&miner)["kept_at"], first["kept_at"]);
    assert_eq!(miner.burned(), 50);
}

#[test]
fn a_pack_is_kept_before_it_is_sent_on_either_channel() {
    assert_eq!(kept(&with_unspent_receipt())["pack"], PACK);

    let miner = Miner::new();
    miner.commit("--yes --note hosted").json();
    assert_eq!(kept(&miner)["note"], "hosted");
}

#[test]
fn a_later_format_is_left_alone_and_stops_only_a_note() {
    let miner = Miner::new();
    let later = r#"{"version": 2}"#;
    miner.user.write(kept_file(&miner), later);

    miner
        .upload("--note mine")
        .fails("invalid_input", "upgrade trajrl");
    assert_eq!((miner.sent(), miner.platform().rows.len()), (0, 0));

    let run = miner.upload("");
    assert_eq!(run.json()["status"], "pending_eval");
    assert_says(&run.stderr, &["no copy of the pack is kept"]);
    assert_eq!(miner.user.read(kept_file(&miner)), later);
}

#[test]
fn a_kept_pack_is_found_at_once_and_by_prefix() {
    let miner = Miner::new();
    miner.upload("--note first").json();
    miner.user.write("SKILL.md", "# Edited\n");
    let start = &sha256(PACK)[..6];

    let line = format!("pack diff {start} SKILL.md --base-url http://{NOWHERE}");
    assert_eq!(miner.user.run(&line).json()["from"], sha256(PACK));

    let unlisted = miner.user.run(&format!("download {start} -o out")).json();
    assert_eq!(unlisted["kept"]["note"], "first");
    assert_eq!(miner.user.read("out/files/SKILL.md"), "# Hi\n");

    let record = json!({"evalStatus": "pending_eval", "gcsPackUrl": ""});
    let path = format!("/api/miners/{HOTKEY}/packs/{}", sha256(PACK));
    miner.server.set(&path, record);
    let hidden = miner
        .user
        .run(&format!("download {start} --no-save"))
        .json();
    assert_eq!(hidden["evalStatus"], "pending_eval");
    assert_eq!(hidden["pack"]["files"]["SKILL.md"], "# Hi\n");

    let anothers = miner.user.run(&format!("download 7 {start}"));
    anothers.fails("not_found", "no recent pack of");
}

#[test]
fn a_kept_pack_that_was_altered_is_not_believed() {
    let miner = Miner::new();
    miner.upload("").json();
    let altered = miner.user.read(kept_file(&miner)).replace("# Hi", "# Ho");
    miner.user.write(kept_file(&miner), altered);

    let record = json!({"evalStatus": "pending_eval", "gcsPackUrl": ""});
    let path = format!("/api/miners/{HOTKEY}/packs/{}", sha256(PACK));
    miner.server.set(&path, record);
    let run = miner.user.run(&format!("download {}", sha256(PACK)));
    assert_eq!(run.document(3)["pack"], Value::Null);
    assert_says(&run.stderr, &["is damaged"]);
}
