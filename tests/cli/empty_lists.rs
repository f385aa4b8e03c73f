//! A page says that there is nothing only when that is known.

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::*;

const UNKNOWN: &str = "Unknown: the server's reply cannot be believed.";

fn fallback(key: &str) -> Value {
    json!({key: [], "message": "Database unavailable"})
}

#[test]
fn a_fallback_is_not_an_empty_list() {
    for (command, path, key) in [
        ("queue", "/api/queue", "queue"),
        ("submissions", "/api/submissions", "submissions"),
        ("validators", "/api/validators", "validators"),
        ("validators --detail", "/api/validators", "validators"),
        ("status", "/api/submissions", "submissions"),
    ] {
        let server = healthy::server();
        server.set(path, fallback(key));

        for format in ["table", "markdown"] {
            let run = User::of(&server).run(&format!("{command} --format {format}"));
            assert_says(&run.stdout, &[UNKNOWN]);
        }
    }
}
