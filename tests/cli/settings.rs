use crate::support::*;

/// Its value and its source, as `config` gives them.
pub fn setting(user: &User, flags: &str, name: &str) -> (Value, Value) {
    let config = user.run(&format!("config {flags}")).json();
    let row = config["settings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == name)
        .unwrap();
    (row["value"].clone(), row["source"].clone())
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let user = User::new();
    assert_eq!(setting(&user, "", "timeout"), (json!(30), json!("default")));
    let file = user.place("config_file");
    user.write(&file, "version = '1'\ntimeout = ''");
    assert_eq!(setting(&user, "", "timeout").1, "default");
    for bytes in as_saved("# mine \nversion = 1\n timeout = 7 \n") {
        user.write(&file, bytes);
        assert_eq!(setting(&user, "", "timeout"), (json!(7), json!(file)));
    }
    let user = user.with("TRAJRL_TIMEOUT", "8");
    assert_eq!(
        setting(&user, "", "timeout"),
        (json!(8), json!("TRAJRL_TIMEOUT"))
    );
    assert_eq!(
        setting(&user, "--timeout 0.5", "timeout"),
        (json!(0.5), json!("--timeout"))
    );
    let user = user
        .with("TRAJRL_BASE_URL", "")
        .with("TRAJECTORYRL_API_BASE_URL", "http://localhost:2");
    assert_eq!(setting(&user, "", "base_url").0, "http://localhost:2");
}

#[test]
fn a_bad_setting_is_reported_with_where_it_came_from() {
    let user = User::new();
    let file = user.place("config_file");
    user.run("status --base-url trajrl.invalid")
        .fails("usage", "https://");
    User::new()
        .with("TRAJRL_TIMEOUT", "-1")
        .run("status")
        .fails("invalid_input", "TRAJRL_TIMEOUT");
    for (text, words) in [
        ("\ntimeout = “5”", "line 2"),
        ("timeout = 'soon'", "config.toml"),
        ("version = 2", "upgrade"),
    ] {
        user.write(&file, text);
        user.run("config").fails("invalid_input", words);
    }
    assert!(user.run("completions fish").text().contains("complete "));
    user.write(&file, "timeuot = 5");
    assert_says(&user.run("config").stderr, &["no setting called `timeuot`"]);
}
