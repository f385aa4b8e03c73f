//! How many connections a report opens, and how many requests it has in flight.

use std::time::Duration;

use crate::support::front::Front;
use crate::support::proxy::LoopbackProxy;
use crate::support::subnet::{self, hours_ago};
use crate::support::*;

const EPOCHS: u64 = 100;

fn subnet_with_slow_epochs() -> Server {
    let server = subnet::v6();
    let ids = 100..100 + EPOCHS;
    let running = json!({"current_epoch": {"id": ids.end, "status": "in_progress"}});
    server.set("/api/challenge/state", running);

    let holding = |id| {
        let winner = subnet::hotkey(9);
        json!({"epoch_id": id, "winner_hotkey": winner, "recorded_at": hours_ago(1.0)})
    };
    let history: Vec<_> = ids.clone().map(holding).collect();
    server.set("/api/winner/history", json!({"history": history}));

    for id in ids {
        let votes = vec![subnet::vote(0, id, Some([0.5; 2]))];
        let epoch = subnet::epoch(id, 1.0, 7, Some(1.0), "winner_held", votes);
        let answer = Answer::from(epoch).after(Duration::from_millis(300));
        server.set(&format!("/api/epoch/{id}"), answer);
    }
    server
}

#[track_caller]
fn assert_loads_every_epoch(user: &User) {
    let report = user.run(&format!("analyze --epochs {EPOCHS}")).json();
    assert_eq!(report["window"]["epochs"], EPOCHS);
}

#[test]
fn plain_http_has_at_most_sixteen_requests_in_flight() {
    let server = subnet_with_slow_epochs();
    assert_loads_every_epoch(&User::of(&server));

    let (in_flight, connections) = (server.most_in_flight(), server.connections());
    assert!((8..=16).contains(&in_flight), "{in_flight}");
    assert!(connections < 35, "{connections}");
}

#[test]
fn http2_has_up_to_sixty_four_on_one_connection() {
    let server = subnet_with_slow_epochs();
    let front = Front::before(&server, "h2");
    assert_loads_every_epoch(&front.user());

    let in_flight = server.most_in_flight();
    assert!((17..=64).contains(&in_flight), "{in_flight}");
    assert_eq!(front.connections(), 1);
}

#[test]
fn a_lost_http2_connection_is_replaced_by_one() {
    let front = Front::before(&subnet_with_slow_epochs(), "h2");
    front.cut_at_request(40);

    assert_loads_every_epoch(&front.user());
    assert_eq!(front.connections(), 2);
}

#[test]
fn an_http2_connection_that_falls_silent_is_replaced_within_the_tries() {
    let front = Front::before(&subnet::v6(), "h2");
    front.fall_silent_at_request(1);

    let stats = front.user().run("stats --timeout 3").json();
    assert_eq!(stats["totalReports"], "67527");
    assert!(front.connections() > 1);
}

#[test]
fn redirects_to_several_hosts_do_not_stand_in_each_others_way() {
    let (server, store) = (subnet_with_slow_epochs(), subnet_with_slow_epochs());
    let mirrors = [(); 6].map(|()| Front::before(&store, "h2"));
    for (id, mirror) in (100..100 + EPOCHS).zip(mirrors.iter().cycle()) {
        let path = format!("/api/epoch/{id}");
        let elsewhere = format!("{}{path}", mirror.url);
        server.set(&path, Answer::new(302, "").header("Location", elsewhere));
    }

    assert_loads_every_epoch(&Front::before(&server, "h2").user());
    assert_eq!(server.requests("/api/epoch/").len() as u64, EPOCHS);
}

#[test]
fn a_host_without_http2_is_dialled_in_parallel_once_that_is_known() {
    let server = subnet_with_slow_epochs();
    let front = Front::before(&server, "http/1.1");
    let user = front.user();

    assert_loads_every_epoch(&user);
    assert_eq!(front.take_early_connections(), 1);
    let in_flight = server.most_in_flight();
    assert!((8..=16).contains(&in_flight), "{in_flight}");

    // The spare connections were opened with no request of their own.
    assert_eq!(server.requests("/").len(), server.requests("/api/").len());

    assert_loads_every_epoch(&user);
    assert!(front.take_early_connections() > 1);
}

#[test]
fn a_few_requests_to_a_strange_host_do_not_wait_to_learn_its_protocol() {
    let front = Front::before(&subnet::v6(), "http/1.1");

    front.user().run("target").json();
    assert_eq!(front.take_early_connections(), 5);
}

#[test]
fn their_dials_end_in_one_http2_connection_and_are_not_repeated() {
    let server = subnet::v6();
    let front = Front::before(&server, "h2");
    let user = front.user();

    assert_eq!(user.run("target --strict").json()["missing"], json!([]));
    assert_eq!(front.connections_used(), 1);
    assert_eq!(server.requests("/api/queue").len(), 1);

    let dialled_before = front.connections();
    user.run("target").json();
    assert_eq!(front.connections(), dialled_before + 1);
}

#[test]
fn a_host_that_has_gained_or_lost_http2_since_the_last_run_is_read_whole() {
    let server = subnet_with_slow_epochs();
    let front = Front::before(&server, "http/1.1");
    let user = front.user();
    user.run("stats").json();

    front.offer("h2");
    assert_loads_every_epoch(&user);
    assert_eq!(front.connections_used(), 2);

    front.offer("http/1.1");
    assert_eq!(user.run("target --strict").json()["missing"], json!([]));
}

#[test]
fn a_lone_first_connection_is_used_for_what_names_the_epochs() {
    for command in [
        "analyze",
        "status",
        "audit",
        "validator 0",
        "metrics",
        "watch --once",
    ] {
        let server = subnet::v6();
        Front::before(&server, "http/1.1").user().run(command);

        let requests = server.requests("/");
        let first_two = [requests[0].path(), requests[1].path()];
        let expected = ["/api/challenge/state", "/api/winner/history"];
        assert_eq!(first_two, expected, "{command}");
    }
}

#[test]
fn http2_goes_through_one_tunnel_of_a_proxy() {
    let server = subnet_with_slow_epochs();
    for scheme in ["http", "socks5"] {
        let (front, proxy) = (Front::before(&server, "h2"), LoopbackProxy::new());
        let address = format!("{scheme}://{}", proxy.address);

        assert_loads_every_epoch(&front.user().with("HTTPS_PROXY", address));
        assert_eq!(proxy.tunnels().len(), 1, "{scheme}");
    }
}

#[test]
fn a_rate_limit_on_http2_loses_no_epoch() {
    let server = subnet_with_slow_epochs();
    // All are in the first wave, so their refusals arrive together on one connection.
    for id in 160..190 {
        let refusal = Answer::new(429, "").header("Retry-After", 1);
        server.once(&format!("/api/epoch/{id}"), refusal);
    }

    let front = Front::before(&server, "h2");
    assert_loads_every_epoch(&front.user());
    assert_eq!(front.connections(), 1);
}
