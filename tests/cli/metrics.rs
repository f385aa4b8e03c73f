use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::support::subnet::{self, hotkey};
use crate::support::*;

const MAIN_ENDPOINTS: [&str; 2] = ["/api/validators", "/api/challenge/state"];

/// The value of the first sample that starts with `series`.
fn value(page: &str, series: &str) -> Option<f64> {
    let line = page.lines().find(|line| line.starts_with(series))?;
    Some(line.rsplit(' ').next().unwrap().parse().unwrap())
}

fn fail_for_good(server: &Server) {
    for path in MAIN_ENDPOINTS {
        server.set(path, Answer::new(403, ""));
    }
}

struct Exporter {
    child: Child,
    address: String,
}

impl Exporter {
    fn start(user: &User) -> Self {
        let mut command = user.command("metrics --listen 0");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        let mut stderr = BufReader::new(child.stderr.as_mut().unwrap());
        stderr.read_line(&mut said).unwrap();

        let address = said.split('/').nth(2).unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{said}");
        Self { child, address }
    }

    fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn scrape_until(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut pages = (0..3000).map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.ask("GET /metrics")
        });
        pages.find(|page| is_wanted(page)).unwrap()
    }
}

impl Drop for Exporter {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_pipe_gets_the_figures_of_the_other_reports() {
    let server = subnet::v6();
    let user = User::of(&server);
    let page = user.run("metrics").text().to_owned();
    let findings = user.run("audit").document(4)["findings"].clone();

    let cedar = format!(r#"{{hotkey="{}",uid="6",name="Cedar"}}"#, hotkey(6));
    for (series, expected) in [
        ("trajrl_up", 1.0),
        ("trajrl_missing_parts", 0.0),
        ("trajrl_epoch", 15.0),
        ("trajrl_seat_uid", 7.0),
        ("trajrl_takeover_bar", 1.648),
        (r#"trajrl_contest_state{state="running"}"#, 1.0),
        (r#"trajrl_finding{kind="weights_off_seat""#, 1.0),
        (
            "trajrl_audit_findings",
            findings.as_array().unwrap().len() as f64,
        ),
        (&format!("trajrl_validator_stake{cedar}"), 1e5),
        (&format!("trajrl_validator_votes{cedar}"), 3.0),
        (&format!("trajrl_validator_rejected_votes{cedar}"), 1.0),
    ] {
        assert_eq!(value(&page, series), Some(expected), "{series}\n{page}");
    }

    // Too few votes show no bias, and this server does not say when weights were set.
    for name in ["trajrl_validator_bias", "trajrl_validator_last_weights"] {
        assert!(!page.contains(name));
    }
    let narrowed = user.run("metrics --ignore weights_off_seat");
    assert!(!narrowed.text().contains("weights_off_seat"));
    for line in [
        "metrics --validator oak",
        "metrics --validator oak --listen 0",
    ] {
        user.run(line).fails("not_found", "oak");
    }
    user.run("metrics --json").fails("usage", "Prometheus");
    user.run("metrics --interval 60").fails("usage", "--listen");
}

#[test]
fn what_is_missing_is_absent_and_counted() {
    for (path, absent, present) in [
        ("/api/queue", "trajrl_queue_length", "trajrl_seat_uid"),
        ("/api/epoch/13", "trajrl_validator_votes", "trajrl_finding{"),
        ("/api/validators", "trajrl_validator_", "trajrl_epoch"),
        (
            "/api/v2/winner/current",
            "trajrl_audit_findings",
            "trajrl_validator_stake",
        ),
    ] {
        let server = subnet::v6();
        server.set(path, Answer::new(403, ""));
        let run = User::of(&server).run("metrics");
        let page = run.text();

        assert!(!page.contains(absent) && page.contains(present), "{page}");
        assert!(value(page, "trajrl_missing_parts") >= Some(1.0));
        assert_says(&run.stderr, &["missing", "403"]);
    }
}

#[test]
fn a_name_cannot_break_its_label() {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["name"] = json!("a\\\"} 1\ntrajrl_up 7\x1b[2J");
    });
    let run = User::of(&server).run("metrics");
    assert_says(run.text(), &[r#"name="a\\\"} 1 trajrl_up 7 [2J"} 600000"#]);
}

#[test]
fn a_file_is_replaced_whole_and_ages_through_an_outage() {
    let server = subnet::v6();
    let user = User::of(&server);
    assert_eq!(user.run("metrics --output=~/a.prom").text(), "");
    assert_eq!(value(&user.read("a.prom"), "trajrl_up"), Some(1.0));

    const LAST_SUCCESS: &str = "trajrl_last_success_timestamp_seconds";
    let an_hour_ago = jiff::Timestamp::now().as_second() - 3600;
    let earlier = format!("trajrl_up 1\ntrajrl_epoch 9\n{LAST_SUCCESS} {an_hour_ago}\n");
    user.write("a.prom", earlier);
    fail_for_good(&server);

    for (flag, code) in [("", 0), ("--strict", 3)] {
        let run = user.run(&format!("metrics --output a.prom {flag}"));
        assert_eq!(run.code, Some(code));

        let page = user.read("a.prom");
        assert_eq!(value(&page, "trajrl_up"), Some(0.0));
        assert_eq!(value(&page, LAST_SUCCESS), Some(an_hour_ago as f64));
        assert!(value(&page, "trajrl_data_age_seconds") >= Some(3600.0));
        assert_eq!(page.matches("# TYPE").count(), 3);
    }
}

#[test]
fn another_programs_file_is_not_replaced() {
    let user = User::of(&subnet::v6());
    user.write("folder/notes", "mine");
    for path in ["folder/notes", "folder"] {
        user.run(&format!("metrics --output {path}"))
            .fails("invalid_input", "not a file of trajrl's metrics");
    }
    assert_eq!(user.read("folder/notes"), "mine");
    user.run("metrics --output nowhere/a.prom")
        .fails("io", "nowhere");
}

#[test]
fn scrapes_ask_the_api_nothing_and_do_not_wait_for_each_other() {
    let server = subnet::v6();
    let user = User::of(&server);
    let exporter = Exporter::start(&user);
    let _silent_client = TcpStream::connect(&exporter.address).unwrap();

    let page = exporter.scrape_until(|page| page.contains("trajrl_up 1"));
    assert_says(&page, &["200 OK", "text/plain; version=0.0.4"]);
    for _ in 0..10 {
        assert_says(&exporter.ask("GET /metrics?a=b"), &["trajrl_up 1"]);
    }
    assert_eq!(server.requests("/api/validators").len(), 1);

    assert_says(&exporter.ask("GET /"), &["404", "/metrics"]);
    assert_says(&exporter.ask("POST /metrics"), &["405"]);
    user.run(&format!("metrics --listen {}", exporter.address))
        .fails("io", "could not listen");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn a_listener_withdraws_its_figures_when_the_api_goes() {
    let server = subnet::v6();
    let exporter = Exporter::start(&User::of(&server).with("TRAJRL_TEST_INTERVAL_MS", 50));
    exporter.scrape_until(|page| page.contains("trajrl_up 1"));

    fail_for_good(&server);
    let page = exporter.scrape_until(|page| page.contains("trajrl_up 0"));
    assert_eq!(page.matches("# TYPE").count(), 3, "{page}");

    let age = |page: &str| value(page, "trajrl_data_age_seconds").unwrap();
    exporter.scrape_until(|later| age(later) > age(&page) + 0.2);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let user = User::new();
    for mode in [0o600, 0o664] {
        user.write("m.prom", "");
        std::fs::set_permissions(user.path("m.prom"), PermissionsExt::from_mode(mode)).unwrap();
        user.run("metrics --output m.prom").text();
        assert_eq!(
            user.path("m.prom").metadata().unwrap().permissions().mode() & 0o777,
            mode
        );
    }
}

#[test]
fn a_long_name_is_cut_where_it_is_read() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["name"] = json!("é".repeat(1 << 20));
    });
    assert!(User::of(&server).run("metrics").text().len() < 20_000);
}
