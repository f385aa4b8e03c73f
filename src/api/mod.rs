//! A client for the trajrl.com API: one method for each endpoint.
//!
//! It remembers nothing and judges nothing. A reply comes as a [`Received`], which only `load`
//! turns into data.

mod endpoints;
pub mod hub;
mod request;
pub mod uploads;

use std::rc::Rc;

pub use request::{Content, Query, Received, parse};
use url::Url;

use crate::http::Http;
use crate::patience::Patience;

pub struct Api {
    pub http: Rc<Http>,
    pub base: Url,
    pub patience: Patience,
}
