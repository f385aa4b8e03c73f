//! The archive is used only by networks with a name, whose nodes no test may reach. So it is tried
//! here, on nodes of the tests' own.

use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use serde_json::{Value, json};

use super::*;

/// A node of the chain numbered `chain`, which adds `reply` to its answer to every other request.
/// Returns its address and a count of its connections.
fn node(chain: u8, reply: Value) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    let connections = Arc::new(AtomicUsize::new(0));

    let count = connections.clone();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            count.fetch_add(1, SeqCst);
            let mut socket = tungstenite::accept(stream).unwrap();
            while let Ok(tungstenite::Message::Text(text)) = socket.read() {
                let request: Value = serde_json::from_str(&text).unwrap();
                let mut answer = match request["method"].as_str() {
                    Some("chain_getBlockHash") => json!({"result": H256([chain; 32])}),
                    _ => reply.clone(),
                };
                answer["jsonrpc"] = json!("2.0");
                answer["id"] = request["id"].clone();
                socket.send(answer.to_string().into()).unwrap();
            }
        }
    });
    (url, connections)
}

fn error(message: &str) -> Value {
    json!({"error": {"code": 4003, "message": message}})
}

fn pruned() -> Value {
    error("Client error: UnknownBlock: State already discarded for 0x01")
}

async fn read(method: &str, endpoint: String, archives: Vec<String>) -> Result<String, String> {
    let mut network: Network = endpoint.parse().unwrap();
    network.archives = archives;
    let (connection, _) = Connection::open(
        &network,
        Duration::from_secs(30),
        Greeting::Genesis,
        Pulse::default(),
    )
    .await
    .unwrap();

    match connection.read(method, None).await {
        Ok(reply) => Ok(reply.get().to_owned()),
        Err(trouble) => Err(trouble.to_string()),
    }
}

#[tokio::test]
async fn what_a_node_has_pruned_is_read_from_the_archive() {
    for (method, gone) in [
        ("state_call", pruned()),
        ("state_getStorage", pruned()),
        ("chain_getBlock", json!({"result": null})),
    ] {
        let archives = vec![
            "ws://127.0.0.1:1".to_owned(),
            node(1, json!({"result": 7})).0,
        ];
        let reply = read(method, node(1, gone).0, archives).await;
        assert_eq!(reply.as_deref(), Ok("7"));
    }
}

#[tokio::test]
async fn the_archive_is_left_alone_otherwise() {
    let (archive, connections) = node(1, json!({"result": 7}));
    for reply in [json!({"result": null}), error("Header was not found")] {
        let outcome = read("state_getStorage", node(1, reply).0, vec![archive.clone()]).await;
        assert_ne!(outcome.as_deref(), Ok("7"));
    }
    assert_eq!(connections.load(SeqCst), 0);
}

#[tokio::test]
async fn an_archive_that_fails_does_not_pass_for_pruned_state() {
    for (archive, words) in [
        (node(2, json!({"result": 7})).0, "a different chain"),
        (node(1, error("Out of order")).0, "Out of order"),
        ("ws://127.0.0.1:1".to_owned(), "refused"),
    ] {
        let outcome = read("state_call", node(1, pruned()).0, vec![archive]).await;
        let trouble = outcome.unwrap_err();
        assert!(
            trouble.contains(words) && !trouble.contains(PRUNED),
            "{trouble}"
        );
    }

    let outcome = read("state_call", node(1, pruned()).0, Vec::new()).await;
    assert_eq!(outcome, Err(PRUNED.to_owned()));
}

#[test]
fn only_the_main_network_by_name_has_an_archive() {
    let archives = |name: &str| name.parse::<Network>().unwrap().archives.len();
    let names = ["finney", "archive", "test", "wss://node.example"];
    assert_eq!(names.map(archives), [2, 0, 0, 0]);
}
