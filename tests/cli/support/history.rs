//! Looking into a user's local history.

use std::path::PathBuf;

use super::{Server, User, Value, json};

/// A user of `server` who has no provider of statements.
pub fn user_of(server: &Server) -> User {
    User::of(server).with("TRAJRL_API", "")
}

pub fn synced(server: &Server) -> User {
    let user = user_of(server);
    user.run("history sync").json();
    user
}

pub fn file(user: &User) -> PathBuf {
    let folder = user.place("data_folder").join("history");
    let names = user.list(&folder);
    folder.join(
        names
            .iter()
            .find(|name| name.ends_with(".sqlite3"))
            .unwrap(),
    )
}

/// Each row as a list of its values.
#[track_caller]
pub fn query(user: &User, sql: &str) -> Value {
    let line = format!("history query {}", shlex::try_quote(sql).unwrap());
    let rows = user.run(&line).json()["rows"].take();
    let values = |row: &Value| json!(row.as_object().unwrap().values().collect::<Vec<_>>());
    rows.as_array().unwrap().iter().map(values).collect()
}

/// The one value that `sql` gives.
#[track_caller]
pub fn value(user: &User, sql: &str) -> Value {
    query(user, sql)[0][0].take()
}
