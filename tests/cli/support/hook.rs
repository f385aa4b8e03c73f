//! A webhook on loopback.

use std::cell::Cell;
use std::path::PathBuf;

use super::server::Request;
use super::{Answer, Server, User, Value};

pub const SECRET: &str = "s3cr3t";
const PATH: &str = "/hooks/s3cr3t";

pub struct Hook {
    server: Server,
    taken: Cell<usize>,
}

impl Hook {
    pub fn new() -> Self {
        let server = Server::new();
        server.set(PATH, Answer::new(204, ""));
        let taken = Cell::new(0);
        Self { server, taken }
    }

    pub fn origin(&self) -> &str {
        &self.server.url
    }

    pub fn url(&self) -> String {
        format!("{}{PATH}?token={SECRET}", self.origin())
    }

    /// One who has this webhook as a setting.
    pub fn user(&self, api: &Server) -> User {
        User::of(api).with("TRAJRL_WEBHOOK", self.url())
    }

    pub fn answer_once(&self, answer: Answer) {
        self.server.once(PATH, answer);
    }

    pub fn route(&self, handler: impl Fn(&Request) -> Answer + Send + Sync + 'static) {
        self.server.route(PATH, handler);
    }

    /// The events posted since the last call, accepted or not.
    pub fn take(&self) -> Vec<Value> {
        let requests = self.server.requests(PATH);
        let new = &requests[self.taken.replace(requests.len())..];
        let event = |request: &Request| serde_json::from_slice(&request.body).unwrap();
        new.iter().map(event).collect()
    }

    /// As [`Hook::take`], for their names.
    pub fn names(&self) -> Vec<String> {
        let name = |event: Value| event["event"].as_str().unwrap().to_owned();
        self.take().into_iter().map(name).collect()
    }
}

/// The file of a user who has delivered to one destination.
pub fn record_of(user: &User) -> PathBuf {
    let folder = user.place("data_folder").join("alerts");
    folder.join(&user.list(&folder)[0])
}
