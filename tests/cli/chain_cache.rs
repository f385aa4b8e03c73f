//! The cache of runtimes' metadata.

use std::fs;
use std::path::PathBuf;

use crate::chain_reads::on_chain;
use crate::support::miner::{Miner, assert_queued_for_one_fee, with_unspent_receipt};
use crate::support::node::FIRST_HEIGHT;
use crate::support::*;

/// Metadata with which the metagraph decodes, but to wrong figures.
const SWAPPED: [(&str, &str); 2] = [
    ("activity_cutoff", "immunity_period"),
    ("immunity_period", "activity_cutoff"),
];

fn folder(miner: &Miner) -> PathBuf {
    miner.user.place("cache_folder").join("runtimes-v1")
}

fn entries(miner: &Miner) -> Vec<PathBuf> {
    let folder = folder(miner);
    let names = miner.user.list(&folder);
    names.iter().map(|name| folder.join(name)).collect()
}

/// The neurons, and how often the metadata was downloaded for them.
#[track_caller]
fn read(miner: &Miner, flags: &str) -> (Value, usize) {
    miner.node.state().requests.clear();
    let report = miner.user.run(&format!("chain metagraph {flags}")).json();
    let downloads = miner.node.state().metadata_downloads();
    (report["neurons"].clone(), downloads)
}

/// Has the cache keep metadata with these wrong names, for the runtime that the node has now.
fn poison(miner: &Miner, misnames: &[(&'static str, &'static str)]) {
    miner.node.state().runtime.misnames = misnames.to_vec();
    miner.user.run("chain commitments --no-cache").json();
    miner.node.state().runtime.misnames.clear();
}

#[test]
fn metadata_is_downloaded_once_unless_it_is_asked_for_again() {
    for hides_code_hash in [false, true] {
        let miner = on_chain();
        miner.node.state().runtime.hides_code_hash = hides_code_hash;
        let (right, downloads) = read(&miner, "");
        assert_eq!(downloads, 1);
        assert_eq!(read(&miner, ""), (right.clone(), 0));

        poison(&miner, &SWAPPED);
        assert_ne!(read(&miner, "").0, right);
        assert_eq!(read(&miner, "--no-cache"), (right.clone(), 1));
        assert_eq!(read(&miner, ""), (right, 0));
    }
}

#[test]
fn an_upgrade_or_a_new_build_of_one_version_is_noticed() {
    let miner = on_chain();
    let (right, _) = read(&miner, "");

    poison(&miner, &SWAPPED);
    miner.node.state().runtime.build += 1;
    assert_eq!(read(&miner, ""), (right.clone(), 1));

    miner.node.state().runtime.hides_code_hash = true;
    poison(&miner, &SWAPPED);
    miner.node.state().runtime.upgrades = vec![FIRST_HEIGHT];
    assert_eq!(read(&miner, ""), (right, 1));
}

#[test]
fn with_no_hash_of_the_code_metadata_that_does_not_fit_is_replaced() {
    let miner = on_chain();
    miner.node.state().runtime.hides_code_hash = true;
    let (right, _) = read(&miner, "");

    poison(&miner, &[("alpha_stake", "alpha_steak")]);
    assert_eq!(read(&miner, ""), (right.clone(), 1));
    assert_eq!(read(&miner, ""), (right.clone(), 0));

    // Every field decodes, and only the reply's length gives it away.
    poison(&miner, &SWAPPED);
    miner.node.state().runtime.surplus = vec![0];
    assert_eq!(read(&miner, ""), (right, 1));
}

#[test]
fn a_damaged_entry_is_a_miss_and_is_replaced() {
    let miner = on_chain();
    read(&miner, "");
    let [path] = entries(&miner).try_into().unwrap();
    let whole = fs::read(&path).unwrap();
    let (right, _) = read(&miner, "");

    miner.node.state().runtime.build = 1;
    poison(&miner, &SWAPPED);
    miner.node.state().runtime.build = 0;
    let another = entries(&miner).into_iter().find(|it| *it != path).unwrap();

    let mut flipped = whole.clone();
    *flipped.last_mut().unwrap() ^= 1;
    let name = path.file_name().unwrap().to_str().unwrap();
    let mut checksum = flate2::Crc::new();
    checksum.update(format!("{name}meta").as_bytes());
    let undecodable = [checksum.sum().to_le_bytes(), *b"meta"].concat();

    for damaged in [
        Vec::new(),
        whole[..whole.len() / 2].to_vec(),
        flipped,
        undecodable,
        fs::read(another).unwrap(),
        vec![0; 5 << 20],
    ] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(read(&miner, ""), (right.clone(), 1));
        assert!(fs::read(&path).unwrap() == whole);
    }
}

#[test]
fn the_cache_is_bounded_and_is_not_needed() {
    let miner = on_chain();
    let folder = folder(&miner);
    miner.user.write(folder.join("old"), vec![0; 8 << 20]);
    let (right, _) = read(&miner, "");
    assert_eq!(entries(&miner).len(), 1);
    assert_eq!(read(&miner, "").1, 0);

    fs::remove_dir_all(&folder).unwrap();
    miner.user.write(&folder, "not a folder");
    assert_eq!(read(&miner, ""), (right, 1));
}

#[test]
fn metadata_of_another_version_is_read_but_not_kept() {
    let miner = on_chain();
    miner.node.state().runtime.lacks_version_15 = true;
    let (neurons, _) = read(&miner, "--strict");
    assert_eq!(column(&neurons, "stake"), json!([100, 600, 300]));
    assert!(entries(&miner).is_empty());
}

#[test]
fn a_poisoned_cache_reaches_nothing_that_signs() {
    let miner = on_chain();
    let (right, _) = read(&miner, "");
    let calls = [
        ("set_commitment", "set_commitmenx"),
        ("recycle_alpha", "recycle_alphx"),
        ("AlphaRecycled", "AlphaRecyclex"),
    ];
    poison(&miner, &[&SWAPPED[..], &calls].concat());
    let (wrong, _) = read(&miner, "");
    assert_ne!(wrong, right);

    miner.node.state().requests.clear();
    miner.commit("--yes").json();
    assert_eq!(miner.node.state().metadata_downloads(), 1);
    assert_queued_for_one_fee(&miner, "");
    assert_eq!(miner.node.state().metadata_downloads(), 2);
    assert_eq!(miner.sent(), 2);

    // Nor did they write to it.
    assert_eq!(read(&miner, ""), (wrong, 0));
}

#[test]
fn a_poisoned_cache_does_not_hide_a_fee_that_was_paid() {
    let miner = with_unspent_receipt();
    miner.lose_journal();
    poison(&miner, &[("AlphaRecycled", "AlphaRecyclex")]);

    assert_queued_for_one_fee(&miner, "");
    assert_eq!(miner.sent(), 1);
}
