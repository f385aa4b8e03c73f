use crate::support::hook::{Hook, SECRET};
use crate::support::scene::Scene;
use crate::support::*;

#[track_caller]
fn check<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut checks = report["checks"].as_array().unwrap().iter();
    checks.find(|check| check["name"] == name).unwrap()
}

#[test]
fn an_api_that_is_gone_is_an_error_only_without_the_chain() {
    let scene = Scene::without_api();
    let report = scene.user.run("doctor").json();
    let statuses = ["chain", "runtime", "api", "clock"].map(|name| &check(&report, name)["status"]);
    assert_eq!(statuses, ["ok", "ok", "warning", "ok"]);

    scene.node.state().set_block_age(3600);
    let report = scene.user.run("doctor").document(4);
    for name in ["chain", "api"] {
        let check = check(&report, name);
        assert!(
            check["status"] == "error" && check["next_step"].is_string(),
            "{check}"
        );
    }
}

#[cfg(unix)]
#[test]
fn it_finds_what_is_wrong_on_this_machine_and_shows_no_secret() {
    use std::os::unix::fs::PermissionsExt;

    let (scene, hook) = (Scene::healthy(), Hook::new());
    let other = scene.user.path("bin");
    let user = scene.user.with("PATH", other.display());
    let (config, key) = (
        user.place("config_file"),
        user.path(".bittensor/wallets/w/hotkeys/h"),
    );
    user.write("bin/trajrl", "#!/usr/bin/python3");
    user.write(&config, format!("[watch]\nwebhook = \"{}\"\n", hook.url()));
    user.write(
        &key,
        json!({"secretPhrase": SECRET, "ss58Address": subnet::hotkey(1)}).to_string(),
    );
    for file in [&config, &key] {
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap();
    }

    let sound = user.run("doctor");
    for name in ["settings", "wallet", "path"] {
        assert_eq!(check(&sound.json(), name)["status"], "warning", "{sound:?}");
    }
    user.write(&config, format!("webhook = {}", hook.url()));
    let broken = user.run("doctor");
    assert_eq!(check(&broken.document(4), "settings")["status"], "error");

    let home = user.path("").display().to_string();
    for text in [sound.stdout, sound.stderr, broken.stdout, broken.stderr] {
        assert!(!text.contains(SECRET) && !text.contains(&home), "{text}");
    }
    assert!(hook.names().is_empty());
}

#[test]
fn its_advice_is_never_to_run_itself() {
    let scene = Scene::healthy();
    scene.api.set("/api/validators", Answer::new(503, ""));
    let report = scene.user.run("doctor --no-chain").document(4);
    let advice = check(&report, "api")["next_step"].as_str().unwrap();
    assert!(advice.starts_with("check that address"), "{advice}");
}
