//! A subnet on both an API and a chain, and a user who reads both.

use super::neurons::Metagraph;
use super::node::Node;
use super::{Server, User, Value, healthy};

pub struct Scene {
    pub api: Server,
    pub node: Node,
    pub user: User,
}

impl Scene {
    pub fn healthy() -> Self {
        Self::with(healthy::server())
    }

    pub fn with(api: Server) -> Self {
        let node = Node::new();
        Metagraph::healthy().put_on(&node);
        let user = User::of(&api)
            .with("BT_NETWORK", &node.url)
            .with("TRAJRL_READ_CHAIN", "true");
        Self { api, node, user }
    }

    /// The API answers 404 to everything, which takes no retries.
    pub fn without_api() -> Self {
        Self::with(Server::new())
    }

    pub fn with_variable(self, name: &str, value: impl ToString) -> Self {
        let user = self.user.with(name, value);
        Self { user, ..self }
    }

    /// Puts the healthy chain on the node, with a change.
    pub fn chain(&self, change: impl FnOnce(&mut Metagraph)) -> &Self {
        let mut subnet = Metagraph::healthy();
        change(&mut subnet);
        subnet.put_on(&self.node);
        self
    }

    /// The findings of an audit, each as `severity kind UID`.
    #[track_caller]
    pub fn found(&self, flags: &str) -> Vec<String> {
        let run = self.user.run(&format!("audit {flags}"));
        let report: Value = run.document(run.code.unwrap());
        let findings = report["findings"].as_array();
        let findings = findings.unwrap_or_else(|| panic!("{run:#?}"));
        assert_eq!(run.code, Some(if findings.is_empty() { 0 } else { 4 }));

        let in_words = |it: &Value| format!("{} {} {}", it["severity"], it["kind"], it["uid"]);
        findings
            .iter()
            .map(|it| in_words(it).replace('"', ""))
            .collect()
    }
}
