//! How many connections a report opens, and how many requests it has in flight.

use std::sync::atomic::{AtomicBool, Ordering};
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
fn a_lost_http2_connection_is_not_replaced_by_one_for_each_request() {
    let front = Front::before(&subnet_with_slow_epochs(), "h2");
    // By then nearly as many are in flight as may be.
    front.cut_at_request(66);

    assert_loads_every_epoch(&front.user());
    // Those that began before the loss was noticed may each have dialled.
    let connections = front.connections();
    assert!((2..20).contains(&connections), "{connections}");
}

#[test]
fn an_http2_connection_that_falls_silent_is_replaced_within_the_tries() {
    let front = Front::before(&subnet::v6(), "h2");
    front.fall_silent_at_request(1);

    let stats = front.user().run("stats --timeout 3").json();
    assert_eq!(stats["totalReports"], 67527);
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
fn a_host_without_http2_has_at_most_sixteen_requests_in_flight() {
    let server = subnet_with_slow_epochs();
    assert_loads_every_epoch(&Front::before(&server, "http/1.1").user());

    let in_flight = server.most_in_flight();
    assert!((8..=16).contains(&in_flight), "{in_flight}");
}

#[test]
fn a_first_request_that_stalls_does_not_hold_up_the_rest() {
    let server = subnet::v6();
    let is_first = AtomicBool::new(true);
    let watched = server.clone();
    server.tamper("/api/", move |answer| {
        if is_first.swap(false, Ordering::SeqCst) {
            while watched.requests("/api/").len() == 1 {
                std::thread::sleep(Duration::from_millis(50));
            }
        }
        answer
    });

    let user = Front::before(&server, "h2").user();
    user.run("target --strict").json();
    let first = server.requests("/api/")[0].path().to_owned();
    assert_eq!(server.requests(&first).len(), 1, "it timed out");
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
