-- Version 2 adds the chain. docs/history.md says what each column holds.

CREATE TABLE subnets (
    id INTEGER PRIMARY KEY,
    genesis TEXT NOT NULL,
    netuid INTEGER NOT NULL,
    registered_at_block INTEGER NOT NULL,
    network TEXT NOT NULL,
    sync_number INTEGER NOT NULL,
    UNIQUE (genesis, netuid, registered_at_block)
);

CREATE TABLE subnet_tempos (
    id INTEGER PRIMARY KEY,
    subnet INTEGER NOT NULL,
    block INTEGER NOT NULL,
    at TEXT NOT NULL,
    read_at_block INTEGER NOT NULL,
    price REAL,
    burned_share REAL,
    paid_to_miners REAL,
    paid_to_validators REAL,
    validator_trust REAL,
    is_complete INTEGER NOT NULL,
    outline TEXT NOT NULL,
    UNIQUE (subnet, block)
);

-- A year has two million rows of neurons, so each has its hotkey by number.
CREATE TABLE hotkeys (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE
);

CREATE TABLE subnet_neurons (
    tempo INTEGER NOT NULL,
    hotkey INTEGER NOT NULL,
    uid INTEGER NOT NULL,
    registered_at_block INTEGER,
    stake REAL,
    emission REAL,
    earned REAL,
    validator_trust REAL,
    has_permit INTEGER,
    is_active INTEGER,
    weights TEXT,
    PRIMARY KEY (tempo, hotkey)
) WITHOUT ROWID;

CREATE VIEW shown_subnet AS
SELECT id FROM subnets ORDER BY netuid = 11 DESC, sync_number DESC LIMIT 1;

CREATE VIEW tempos AS
SELECT block, at, price, burned_share, paid_to_miners, paid_to_validators, validator_trust
FROM subnet_tempos
WHERE subnet = (SELECT id FROM shown_subnet);

CREATE VIEW neurons AS
SELECT t.block AS block, n.uid AS uid, h.address AS hotkey, n.stake AS stake,
    n.emission AS emission, n.earned AS earned, n.validator_trust AS validator_trust,
    n.has_permit AS has_permit, n.is_active AS is_active, n.weights AS weights
FROM subnet_tempos t
JOIN subnet_neurons n ON n.tempo = t.id
JOIN hotkeys h ON h.id = n.hotkey
WHERE t.subnet = (SELECT id FROM shown_subnet);

-- The latest sync is the one that was stored last, whatever time a server gave it.
DROP VIEW validators;
CREATE VIEW validators AS
SELECT validator, uid, name, stake, synced_at
FROM heartbeats
WHERE rowid IN (SELECT max(rowid) FROM heartbeats GROUP BY validator);
