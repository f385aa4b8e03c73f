//! `trajrl subnet`: the reports on the subnet, and the API's own lists.

mod activity;
mod analyze;
pub mod arguments;
mod audit;
mod backing;
mod bench;
mod bench_miner;
mod challenge;
mod compare;
mod download;
mod epoch;
mod epochs;
mod events;
mod explain;
mod leaderboard;
mod logs;
mod matrix;
mod me;
mod metrics;
mod miner;
mod nodes;
pub mod own;
mod position;
mod prices;
mod progress;
mod queue;
mod refresh;
mod scores;
mod statement;
mod statements;
mod stats;
mod status;
mod stretch;
mod submissions;
mod target;
mod trend;
mod validator;
mod validators;
pub mod views;
mod watch;
mod whose;
pub mod window;
mod winner;
mod winners;

use super::{Context, Exit};
use crate::error::Result;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum SubnetCommand {
    Status(status::Args),
    Me(me::Args),
    Analyze(analyze::Args),
    Position(position::Args),
    Target(target::Args),
    Explain(explain::Args),
    Compare(compare::Args),
    Audit(audit::Args),
    Validator(validator::Args),
    Watch(watch::Args),
    Statement(statement::Args),
    Statements(statements::Args),
    Metrics(metrics::Args),
    Challenge(challenge::Args),
    Winner(winner::Args),
    Winners(winners::Args),
    Queue(queue::Args),
    Epoch(epoch::Args),
    Epochs(epochs::Args),
    Trend(trend::Args),
    Leaderboard(leaderboard::Args),
    Backing(backing::Args),
    Matrix(matrix::Args),
    Miner(miner::Args),
    Submissions(submissions::Args),
    Download(download::Args),
    Logs(logs::Args),
    Validators(validators::Args),
    Scores(scores::Args),
    Activity(activity::Args),
    Bench(bench::Args),
    BenchMiner(bench_miner::Args),
    Events(events::Args),
    Progress(progress::Args),
    Nodes(nodes::Args),
    Prices(prices::Args),
    Stats(stats::Args),
}

/// Whether `analyze` may ask which validator is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Picker {
    Offered,
    Never,
}

impl SubnetCommand {
    pub async fn run(self, context: &Context<'_>, picker: Picker) -> Result<Exit> {
        // A monitor that saw only the past would report good health for ever.
        let is_monitor = matches!(self, Self::Watch(_) | Self::Metrics(_));
        if is_monitor {
            context.require_online("the live subnet, which a monitor watches")?;
        }
        let needs_chain = matches!(&self, Self::Backing(args) if args.sources.chain);

        let _busy = context.ui.busy("Loading");
        let outcome = self.dispatch(context, picker).await;
        if let Err(error) = &outcome
            && !is_monitor
            && !needs_chain
        {
            context.offer_offline(error);
        }
        outcome
    }

    async fn dispatch(self, context: &Context<'_>, picker: Picker) -> Result<Exit> {
        match self {
            Self::Status(args) => status::run(args, context).await,
            Self::Me(args) => me::run(args, context).await,
            Self::Analyze(args) => analyze::run(args, context, picker).await,
            Self::Position(args) => position::run(args, context).await,
            Self::Target(args) => target::run(args, context).await,
            Self::Explain(args) => explain::run(args, context).await,
            Self::Compare(args) => compare::run(args, context).await,
            Self::Audit(args) => audit::run(args, context).await,
            Self::Validator(args) => validator::run(args, context).await,
            Self::Watch(args) => watch::run(args, context).await,
            Self::Statement(args) => statement::run(args, context).await,
            Self::Statements(args) => statements::run(args, context).await,
            Self::Metrics(args) => metrics::run(args, context).await,
            Self::Challenge(args) => challenge::run(args, context).await,
            Self::Winner(args) => winner::run(args, context).await,
            Self::Winners(args) => winners::run(args, context).await,
            Self::Queue(args) => queue::run(args, context).await,
            Self::Epoch(args) => epoch::run(args, context).await,
            Self::Epochs(args) => epochs::run(args, context).await,
            Self::Trend(args) => trend::run(args, context).await,
            Self::Leaderboard(args) => leaderboard::run(args, context).await,
            Self::Backing(args) => backing::run(args, context).await,
            Self::Matrix(args) => matrix::run(args, context).await,
            Self::Miner(args) => miner::run(args, context).await,
            Self::Submissions(args) => submissions::run(args, context).await,
            Self::Download(args) => download::run(args, context).await,
            Self::Logs(args) => logs::run(args, context).await,
            Self::Validators(args) => validators::run(args, context).await,
            Self::Scores(args) => scores::run(args, context).await,
            Self::Activity(args) => activity::run(args, context).await,
            Self::Bench(args) => bench::run(args, context).await,
            Self::BenchMiner(args) => bench_miner::run(args, context).await,
            Self::Events(args) => events::run(args, context).await,
            Self::Progress(args) => progress::run(args, context).await,
            Self::Nodes(args) => nodes::run(args, context).await,
            Self::Prices(args) => prices::run(args, context).await,
            Self::Stats(args) => stats::run(args, context).await,
        }
    }
}
