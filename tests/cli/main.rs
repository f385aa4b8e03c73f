//! The real binary, as a user meets it: in a pipe and in a terminal, against servers of the tests'
//! own.

mod alert_events;
mod alerts;
mod analyze;
mod archive_cache;
mod archives;

mod audit;
mod btcli;
mod bucket;
mod causes;
mod chain_cache;
mod chain_commitments;
mod chain_health;
mod chain_reads;
mod chain_rounds;
mod chain_submit;
mod chain_weights;
mod command_line;
mod compare;
mod compare_local;
mod completion;
mod connections;
mod contest;
mod dangers;
#[cfg(unix)]
mod dashboard;
mod demo;
mod doubt;
mod download;
mod empty_lists;
mod every_format;
mod figures;
mod findings;
mod formats;
mod generated;
mod history_file;
mod history_query;
mod history_sync;
mod home;
#[cfg(unix)]
mod hostile;
mod insight;
#[cfg(unix)]
mod interruption;
mod kept_packs;
mod listings;
mod log_files;
mod log_search;
mod manual;
mod metrics;
mod network;
mod offline;
mod own_hotkey;
mod own_skill;
mod pack_copies;
mod pack_policies;
mod pack_sources;
mod packs;
mod periods;
mod position;
mod position_wait;
mod proxies;
mod recording;
mod replies;
mod round_trips;
mod settings;
mod skill_front_matter;
mod skills;
mod soma;
mod statement_alerts;
mod statement_provider;
mod statement_rails;
mod statements;
mod submit_contract;
mod support;
mod sweep;
#[cfg(unix)]
mod terminal;
mod validator;
// Elsewhere the system has a verifier of its own, which does not read SSL_CERT_FILE.
#[cfg(target_os = "linux")]
mod tls;
mod tools_contract;
mod trend;
mod wallets;
mod watch;
mod web_checks;
mod web_fee;
mod web_fee_dangers;
mod web_fee_journal;
mod web_fee_node;
mod web_fee_replies;
mod web_fee_search;
