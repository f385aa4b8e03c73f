//! The audit as `watch` and `metrics` run it, again and again.

use super::Report;
use super::audit::{self, AuditOptions, ChainAccess, WantedFindings};
use crate::analysis::audit::Audit;
use crate::api::Api;
use crate::api::window::Span;
use crate::error::{Absent, OrNone, Result};

/// `None` on a server of the v5 era, which has nothing to audit. A failure is noted as missing.
///
/// Its gaps are all that `api` has missed by its end, so other reports should begin only then.
pub(super) async fn load(
    api: &Api,
    filter: &WantedFindings,
    chain: Option<&ChainAccess>,
) -> Result<Option<Report<Audit>>> {
    let options = AuditOptions {
        span: Span::Recent,
        filter,
        chain,
    };
    let audit = Box::pin(audit::load(api, &options)).await;

    let audit = audit.or_none(Absent::Endpoint);
    if let Err(error) = &audit {
        api.note_missing("the audit", error);
    }
    audit
}
