-- Version 1 of the history. docs/history.md says what each column holds.
-- A released version is never edited: a change is a new file, added to the list in schema.rs.

CREATE TABLE epochs (
    id INTEGER PRIMARY KEY,
    spec INTEGER,
    challenger TEXT,
    pack_hash TEXT,
    score REAL,
    qualified INTEGER,
    seat_score REAL,
    outcome TEXT,
    started_at TEXT,
    ended_at TEXT,
    is_complete INTEGER NOT NULL
);
CREATE INDEX epochs_by_challenger ON epochs (challenger);
CREATE INDEX epochs_by_pack ON epochs (pack_hash);

CREATE TABLE epoch_replies (
    epoch INTEGER PRIMARY KEY,
    reply BLOB NOT NULL
);

CREATE TABLE replaced_epochs (
    epoch INTEGER NOT NULL,
    replaced_at TEXT NOT NULL,
    reply BLOB NOT NULL
);

CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    epoch INTEGER NOT NULL,
    validator TEXT NOT NULL,
    score REAL,
    qualified INTEGER,
    rejected INTEGER NOT NULL,
    rejection TEXT,
    pack_hash TEXT,
    scenarios INTEGER NOT NULL,
    cost_usd REAL,
    submitted_at TEXT,
    UNIQUE (epoch, validator)
);

-- With a hotkey and a name in each of a million rows, the file would be twice the size.
CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

CREATE TABLE scenario_scores (
    vote INTEGER NOT NULL,
    scenario INTEGER NOT NULL,
    score REAL,
    cost_usd REAL,
    PRIMARY KEY (vote, scenario)
) WITHOUT ROWID;

CREATE VIEW scenario_results AS
SELECT
    votes.epoch AS epoch,
    votes.validator AS validator,
    scenarios.name AS scenario,
    scenario_scores.score AS score,
    scenario_scores.cost_usd AS cost_usd
FROM votes
JOIN scenario_scores ON scenario_scores.vote = votes.id
JOIN scenarios ON scenarios.id = scenario_scores.scenario;

CREATE TABLE submissions (
    id TEXT,
    miner TEXT NOT NULL,
    pack_hash TEXT NOT NULL,
    status TEXT,
    reason TEXT,
    submitted_at TEXT NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (pack_hash, miner, submitted_at)
);
CREATE INDEX submissions_by_miner ON submissions (miner);

CREATE TABLE takeovers (
    epoch INTEGER PRIMARY KEY,
    winner TEXT NOT NULL,
    uid INTEGER,
    score REAL,
    defeated_score REAL,
    spec INTEGER,
    ended_at TEXT
);

CREATE TABLE heartbeats (
    synced_at TEXT NOT NULL,
    validator TEXT NOT NULL,
    uid INTEGER,
    name TEXT,
    stake REAL,
    version TEXT,
    model TEXT,
    weight_targets TEXT NOT NULL,
    last_seen TEXT,
    last_scored TEXT,
    last_set_weights TEXT,
    UNIQUE (validator, synced_at)
);

CREATE VIEW validators AS
SELECT validator, uid, name, stake, synced_at
FROM heartbeats
WHERE synced_at = (
    SELECT max(synced_at) FROM heartbeats AS own WHERE own.validator = heartbeats.validator
);

CREATE TABLE logs (
    id TEXT NOT NULL UNIQUE,
    eval_id TEXT,
    epoch INTEGER,
    type TEXT,
    validator TEXT,
    miner TEXT,
    pack_hash TEXT,
    created_at TEXT,
    json TEXT NOT NULL
);
CREATE INDEX logs_by_time ON logs (created_at);
CREATE INDEX logs_by_pack ON logs (pack_hash);

CREATE TABLE packs (
    pack_hash TEXT PRIMARY KEY,
    json TEXT NOT NULL
);

CREATE TABLE statements (
    tempo INTEGER NOT NULL,
    digest TEXT NOT NULL,
    signature TEXT NOT NULL,
    ended_at TEXT,
    reply BLOB NOT NULL,
    UNIQUE (tempo, digest)
);

CREATE TABLE gaps (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    is_absent INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    tried_at TEXT NOT NULL,
    PRIMARY KEY (kind, name)
);

CREATE TABLE latest_replies (
    name TEXT PRIMARY KEY,
    synced_at TEXT NOT NULL,
    reply BLOB
);

CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
