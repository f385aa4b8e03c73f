//! The API and the chain behind a proxy, and passwords in their addresses.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::node::Node;
use crate::support::proxy::LoopbackProxy;
use crate::support::*;

/// The same server under a name that only the proxy is ever asked for.
fn far(url: &str) -> String {
    url.replace("127.0.0.1", "far.invalid")
}

fn with_stats() -> Server {
    let server = Server::new();
    server.set("/api/stats", json!({"totalReports": 7}));
    server
}

#[test]
fn the_api_is_reached_through_socks() {
    let server = with_stats();
    for (scheme, url, tunnel) in [
        ("socks5://", server.url.clone(), "@127.0.0.1"),
        (
            "socks5h://a:p%40ss@",
            far(&server.url),
            "a:p@ss@far.invalid",
        ),
    ] {
        let proxy = LoopbackProxy::new();
        let user = User::new().with("ALL_PROXY", format!("{scheme}{}", proxy.address));

        let stats = user.run(&format!("stats --base-url {url}")).json();
        assert_eq!(stats["totalReports"], 7);
        assert_eq!(proxy.tunnels(), [tunnel]);
    }
}

#[test]
fn the_chain_is_reached_through_either_kind() {
    let node = Node::new();
    for (variable, scheme) in [("all_proxy", "socks5h"), ("HTTP_PROXY", "http")] {
        let proxy = LoopbackProxy::new();
        let user = User::new()
            .with(variable, format!("{scheme}://a:p%40ss@{}", proxy.address))
            .with("BT_NETWORK", far(&node.url));

        let commitments = &user.run("chain commitments").json()["commitments"];
        assert_eq!(*commitments, json!([]));
        assert_eq!(proxy.tunnels(), ["a:p@ss@far.invalid"]);
    }
}

#[test]
fn a_node_nearby_and_an_exempt_server_are_reached_directly() {
    let (node, server) = (Node::new(), with_stats());
    let user = User::of(&server)
        .with("ALL_PROXY", format!("socks5://{NOWHERE}"))
        .with("BT_NETWORK", &node.url);

    user.run("chain commitments").json();
    let by_name = node.url.replace("127.0.0.1", "localhost");
    user.run(&format!("chain commitments --network {by_name}"))
        .json();
    user.with("no_proxy", "127.0.0.0/8").run("stats").json();
}

#[test]
fn a_dead_proxy_is_named_by_its_variable_and_without_its_password() {
    let server = with_stats();
    for (variable, scheme) in [("http_proxy", "http"), ("ALL_PROXY", "socks5h")] {
        let user = User::of(&server)
            .with(variable, format!("{scheme}://me:hunter2@{NOWHERE}"))
            .with("BT_NETWORK", "ws://far.invalid:1");

        for line in ["stats", "chain commitments"] {
            let run = user.run(line);
            let named = format!("the proxy in {variable} ({scheme}://{NOWHERE})");
            run.fails("unavailable", &named);
            run.fails("unavailable", &format!("unset {variable}"));
            assert!(!format!("{run:?}").contains("hunter2"));
        }
    }
    assert!(server.requests("/api/stats").is_empty());
}

#[test]
fn a_proxy_that_refuses_or_cannot_forward_is_named() {
    for status in [407, 502] {
        let proxy = Server::new();
        let path = format!("http://{NOWHERE}/api/stats");
        proxy.set(&path, Answer::new(status, ""));

        let run = User::new().with("HTTP_PROXY", &proxy.url).run("stats");
        run.fails("unavailable", "the proxy in HTTP_PROXY");
    }
}

#[test]
fn a_nodes_password_is_sent_without_its_escapes() {
    let gateway = Server::new();
    gateway.set("/", Answer::new(401, ""));
    let url = gateway.url.replace("http://", "ws://user:p%40ss@");

    let run = User::new().run(&format!("chain commitments --network {url}"));
    run.fails("unavailable", "401");
    assert!(!run.stderr.contains("RPC error") && !run.stderr.contains("ss@"));
    assert_eq!(
        gateway.requests("/")[0].headers["authorization"],
        format!("Basic {}", BASE64_STANDARD.encode("user:p@ss"))
    );
}
