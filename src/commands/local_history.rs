//! Finding and opening the local history of the API in use.

use std::path::PathBuf;
use std::rc::Rc;

use super::Context;
use crate::error::{Absent, Error, Kind, Result};
use crate::history::{self, History};
use crate::http;
use crate::load::LocalHistory;
use crate::load::offline::OfflineApi;

impl Context<'_> {
    pub fn history_path(&self) -> Result<PathBuf> {
        let api = http::public(&self.base_url()?.value);
        match self.settings.data_folder() {
            Some(folder) => Ok(history::path(folder, &api)),
            None => Err(
                Error::new(Kind::Io, "there is no data folder to keep a history in")
                    .hint("set HOME or XDG_DATA_HOME"),
            ),
        }
    }

    /// A recording is of another time, and perhaps of another subnet.
    pub fn local_history(&self) -> LocalHistory {
        if self.is_replay() || self.settings.data_folder().is_none() {
            return Ok(None);
        }
        Ok(History::open(&self.history_path()?)?.map(Rc::new))
    }

    pub fn required_history(&self) -> Result<History> {
        if self.is_replay() {
            self.require_live("the local history")?;
        }
        match History::open(&self.history_path()?)? {
            Some(history) => Ok(history),
            None => Err(self.no_history()?),
        }
    }

    pub(super) fn offline_api(&self, history: &LocalHistory) -> Result<OfflineApi> {
        let base = self.base_url()?.value;
        let Some(history) = history.clone()? else {
            return Err(self.no_history()?);
        };
        OfflineApi::new(history, &base)?.ok_or_else(|| {
            let message = "the local history has nothing from the API, and --offline needs that";
            Error::absent(Absent::LocalFile, message).hint(
                "leave out --offline, or run `trajrl history sync` when the API answers; `trajrl \
                 trend --no-api` shows the stored tempos",
            )
        })
    }

    fn no_history(&self) -> Result<Error> {
        let api = http::public(&self.base_url()?.value);
        let place = format!("it would be in {}", self.history_path()?.display());
        Ok(Error::absent(
            Absent::LocalFile,
            format!("there is no local history of {api}"),
        )
        .cause(place)
        .hint("run `trajrl history sync`"))
    }

    /// For a report that failed for want of a server.
    pub(super) fn offer_offline(&self, error: &Error) {
        let can_answer = || self.offline_api(&self.local_history()).is_ok();
        if error.kind == Kind::Unavailable && self.is_live() && can_answer() {
            self.ui.note("--offline answers from the local history");
        }
    }
}
