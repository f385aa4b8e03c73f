//! Whether each source answers, and what they say of this machine's clock.

use std::time::Instant;

use super::{Args, Check, Status};
use crate::chain::state::ChainState;
use crate::commands::Context;
use crate::error::Result;
use crate::load::Sources;
use crate::subnet::Fact;
use crate::text::plural;
use crate::{http, time};

pub async fn check(args: &Args, context: &Context<'_>) -> Vec<Check> {
    let choice = args.sources.choice(context);
    let sources = match choice.and_then(|it| context.choose_sources(it.with_hyperparameters())) {
        Ok(sources) => sources,
        Err(error) => {
            return ["chain", "api"]
                .map(|name| Check::failed(name, Status::Error, &error))
                .into();
        }
    };
    let ((chain, chain_time), mut api, provider) = tokio::join!(
        timed(sources.chain()),
        api(sources),
        provider(args, context)
    );

    // The API may be gone for good, and the everyday commands do without it.
    if api.status == Status::Error && chain.known().is_some() {
        api = Check {
            status: Status::Warning,
            ..api
        }
        .then(
            "trajrl uses the chain instead; to stop asking the API, set `api = false` in \
             config.toml",
        );
    }
    let clock = clock(sources, api.status == Status::Ok, chain.known().is_some());

    let mut checks = match &chain {
        Fact::Known(state) => vec![node(state, &chain_time, sources), runtime(state)],
        Fact::Missing(gap) => vec![Check::failed("chain", Status::Error, &gap.error)],
        Fact::NotOffered => {
            let why = sources.choice().left_out.as_deref();
            vec![Check::new(
                "chain",
                Status::Off,
                why.unwrap_or("the chain is not read; add --chain to read it"),
            )]
        }
    };
    checks.extend([api, provider, clock]);
    checks
}

/// With how long it took, in words.
async fn timed<T>(work: impl Future<Output = T>) -> (T, String) {
    let began = Instant::now();
    (work.await, format!("{} ms", began.elapsed().as_millis()))
}

fn node(state: &ChainState, took: &str, sources: &Sources) -> Check {
    let reader = sources
        .choice()
        .chain
        .as_ref()
        .and_then(|it| it.reader.as_ref());
    let network = reader.map_or(String::new(), |reader| reader.network.to_string());
    let age = time::relative(state.made_at.unwrap_or_default(), sources.now());
    let (netuid, block) = (state.netuid, state.block);
    let detail = format!("{network} gave subnet {netuid} in {took}, at block {block}, made {age}");
    Check::new("chain", Status::Ok, detail)
}

fn runtime(state: &ChainState) -> Check {
    let spec = state.runtime;
    if state.unread.is_empty() {
        let detail = format!("version {spec} has everything that the everyday commands need");
        return Check::new("runtime", Status::Ok, detail);
    }
    let unread = state
        .unread
        .iter()
        .map(|(figure, why)| format!("{figure} ({why})"));
    let detail = format!(
        "version {spec} did not give {}",
        unread.collect::<Vec<_>>().join(", ")
    );
    Check::new("runtime", Status::Warning, detail).then("try another node, or upgrade trajrl")
}

async fn api(sources: &Sources) -> Check {
    if !sources.choice().reads_api {
        return Check::new("api", Status::Off, "the API is not read");
    }
    let (reply, took) = timed(sources.validators()).await;
    match reply.believed() {
        Ok(validators) => {
            let (address, count) = (
                http::public(&sources.api.base),
                plural(validators.len(), "validator"),
            );
            Check::new(
                "api",
                Status::Ok,
                format!("{address} listed {count} in {took}"),
            )
        }
        Err(error) => Check::failed("api", Status::Error, &error),
    }
}

async fn provider(args: &Args, context: &Context<'_>) -> Check {
    let ask = async || -> Result<Check> {
        let trust = args.provider.trust(context, None)?;
        let Some(provider) = args.provider.provider(context, trust)? else {
            return Ok(Check::new("provider", Status::Off, "no provider is set"));
        };
        let (latest, took) = timed(provider.latest()).await;
        let detail = format!(
            "{} gave tempo {} in {took}",
            provider.address(),
            latest?.tempo
        );
        Ok(Check::new("provider", Status::Ok, detail))
    };
    ask().await.unwrap_or_else(|error| {
        Check::new("provider", Status::Warning, error)
            .then("only signed statements need it; check --provider-url if you follow them")
    })
}

fn clock(sources: &Sources, has_api: bool, has_chain: bool) -> Check {
    let (status, detail) = match sources.api.http.clock_skew() {
        Some(seconds) => (
            Status::Warning,
            format!(
                "this machine's clock is {} off the API's",
                time::length(seconds)
            ),
        ),
        None if has_api => {
            return Check::new(
                "clock",
                Status::Ok,
                "this machine's clock is within 2 minutes of the API's",
            );
        }
        None if has_chain => {
            return Check::new(
                "clock",
                Status::Ok,
                "this machine's clock is within 5 minutes of the chain's",
            );
        }
        None => (
            Status::Warning,
            "no source gave a time to compare this machine's clock with".to_owned(),
        ),
    };
    Check::new("clock", status, detail)
        .then("check that this machine sets its clock by the network")
}
