//! The chain's tempos. Each belongs to one subnet of one network, and no query here spans two.

use std::ops::Range;

use jiff::Timestamp;
use rusqlite::{Row, params};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::History;
use super::columns::{integer, number, stamp, time};
use crate::address::Address;
use crate::analysis::outline::{NeuronOutline, SubnetOutline};
use crate::analysis::payout::Emission;
use crate::analysis::tempos::TempoFigures;
use crate::chain::state::ChainState;
use crate::chain::{Alpha, MAIN_GENESIS, Network, Tao};
use crate::error::Result;
use crate::schema::Time;
use crate::stats;

#[derive(Clone, Copy, PartialEq)]
pub struct SubnetId(pub(super) i64);

#[derive(Clone, Serialize, JsonSchema)]
pub struct StoredSubnet {
    #[serde(skip)]
    pub id: SubnetId,
    /// The subnet's number.
    pub netuid: u16,
    /// The network's name or address, as the last sync gave it.
    pub network: String,
    /// The hash of the chain's first block, which tells one network from another.
    pub genesis: String,
    /// How many of the subnet's tempos are stored.
    pub tempos: u64,
    /// When the oldest stored tempo ended.
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    /// When the newest stored tempo ended.
    #[schemars(with = "Option<Time>")]
    pub to: Option<Timestamp>,
}

impl History {
    /// The subnet of `state`, which is now the one that was synced last.
    pub fn add_subnet(&self, state: &ChainState, network: &Network) -> Result<SubnetId> {
        let sql = "INSERT INTO subnets (genesis, netuid, registered_at_block, network, sync_number)
                   VALUES (?, ?, ?, ?, (SELECT coalesce(max(sync_number), 0) + 1 FROM subnets))
                   ON CONFLICT DO UPDATE
                   SET network = excluded.network, sync_number = excluded.sync_number
                   RETURNING id";
        let start = integer(state.registered_at_block);
        let values = (&state.genesis, state.netuid, start, network.to_string());
        let id = self.row(sql, values, |row| row.get(0))?;
        Ok(SubnetId(id.unwrap_or_default()))
    }

    /// `None` if no sync has stored it.
    pub fn subnet_of(&self, state: &ChainState) -> Result<Option<SubnetId>> {
        let sql = "SELECT id FROM subnets WHERE (genesis, netuid, registered_at_block) = (?, ?, ?)";
        let values = (
            &state.genesis,
            state.netuid,
            integer(state.registered_at_block),
        );
        self.row(sql, values, |row| row.get(0).map(SubnetId))
    }

    /// The one that was synced last comes first.
    pub fn subnets(&self) -> Result<Vec<StoredSubnet>> {
        let sql = "SELECT s.id, netuid, network, genesis, count(*), min(at), max(at)
                   FROM subnets s JOIN subnet_tempos t ON t.subnet = s.id
                   GROUP BY s.id ORDER BY sync_number DESC";
        self.rows(sql, [], |row| {
            Ok(StoredSubnet {
                id: SubnetId(row.get(0)?),
                netuid: row.get(1)?,
                network: row.get(2)?,
                genesis: row.get(3)?,
                tempos: number(row, 4)?.unwrap_or_default(),
                from: time(row, 5)?,
                to: time(row, 6)?,
            })
        })
    }

    /// The subnet that a user means, without asking a node which chain `network` is. It is the one
    /// that was synced from there, or else the main network's, or else the only one.
    pub fn subnet_named(&self, netuid: u16, network: &Network) -> Result<Option<StoredSubnet>> {
        let mut all = self.subnets()?;
        all.retain(|subnet| subnet.netuid == netuid);

        let same = all.iter().find(|it| it.network == network.to_string());
        let main = all.iter().find(|it| it.genesis == MAIN_GENESIS);
        let only = all.first().filter(|_| all.len() == 1);
        let guess = main.or(only).filter(|_| !network.is_named_other());
        Ok(same.or(guess).cloned())
    }

    /// Stores the last tempo of `state`. One that is stored whole already was read nearer its end,
    /// and stays.
    pub fn add_tempo(&self, subnet: SubnetId, state: &ChainState, at: Timestamp) -> Result<()> {
        let block = integer(state.last_tempo_block);
        let (outline, emission) = (SubnetOutline::of(state), Emission::of(state));
        let (to_miners, to_validators) = emission.paid_to_each_side().unzip();

        let sql =
            "INSERT INTO subnet_tempos (subnet, block, at, read_at_block, price, burned_share,
                       paid_to_miners, paid_to_validators, validator_trust, is_complete, outline)
                   VALUES (?,?,?,?,?,?,?,?,?,?,?) ON CONFLICT DO NOTHING RETURNING id";
        let values = params![
            subnet.0,
            block,
            stamp(at),
            integer(state.block),
            state.price.map(Tao::whole),
            outline.burned_share,
            to_miners.map(stats::round),
            to_validators.map(stats::round),
            mean_vtrust(state),
            state.unread.is_empty(),
            json!(outline).to_string(),
        ];
        self.atomically(|| {
            if state.unread.is_empty() {
                self.drop_incomplete_tempo(subnet, block)?;
            }
            let Some(tempo) = self.row(sql, values, |row| row.get::<_, i64>(0))? else {
                return Ok(());
            };
            for (neuron, own) in state.neurons.iter().zip(&outline.neurons) {
                let figures = [
                    neuron.emission.map(Alpha::whole),
                    emission.credited(neuron),
                    neuron.validator_trust,
                ];
                self.add_neuron(tempo, own, figures)?;
            }
            Ok(())
        })
    }

    fn drop_incomplete_tempo(&self, subnet: SubnetId, block: i64) -> Result<()> {
        let sql = "DELETE FROM subnet_tempos WHERE subnet = ? AND block = ? AND NOT is_complete
                   RETURNING id";
        let id: Option<i64> = self.row(sql, [subnet.0, block], |row| row.get(0))?;
        self.execute("DELETE FROM subnet_neurons WHERE tempo = ?", [id])
    }

    fn add_neuron(
        &self,
        tempo: i64,
        neuron: &NeuronOutline,
        [emission, earned, vtrust]: [Option<f64>; 3],
    ) -> Result<()> {
        let hotkey = neuron.hotkey.to_string();
        self.execute(
            "INSERT OR IGNORE INTO hotkeys (address) VALUES (?)",
            [&hotkey],
        )?;
        self.execute(
            "INSERT OR IGNORE INTO subnet_neurons
             VALUES (?, (SELECT id FROM hotkeys WHERE address = ?), ?,?,?,?,?,?,?,?,?)",
            params![
                tempo,
                hotkey,
                neuron.uid,
                neuron.registered_at_block.map(integer),
                neuron.stake.map(Alpha::whole),
                emission,
                earned,
                vtrust,
                neuron.has_permit,
                neuron.is_active,
                neuron.weights.as_ref().map(|it| json!(it).to_string()),
            ],
        )
    }

    /// The block and the time of the newest whole tempo among `blocks`.
    pub fn whole_tempo_in(
        &self,
        subnet: SubnetId,
        blocks: Range<u64>,
    ) -> Result<Option<(u64, Timestamp)>> {
        let sql = "SELECT block, at FROM subnet_tempos
                   WHERE subnet = ? AND block >= ? AND block < ? AND is_complete
                   ORDER BY block DESC LIMIT 1";
        let values = [subnet.0, integer(blocks.start), integer(blocks.end)];
        let tempo = self.row(sql, values, |row| Ok(number(row, 0)?.zip(time(row, 1)?)))?;
        Ok(tempo.flatten())
    }

    /// The subnet of `present` as it was read nearest to `block`, if that is `within` so many.
    pub fn outline_near(
        &self,
        present: &ChainState,
        block: u64,
        within: u64,
    ) -> Result<Option<SubnetOutline>> {
        let sql = "SELECT id, outline FROM subnet_tempos
                   WHERE subnet = ?1 AND abs(read_at_block - ?2) <= ?3
                   ORDER BY abs(read_at_block - ?2) LIMIT 1";
        let subnet = self.subnet_of(present)?.map(|it| it.0);
        let values = (subnet, integer(block), integer(within));
        let read = |row: &Row<'_>| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?));
        let Some((tempo, json)) = self.row(sql, values, read)? else {
            return Ok(None);
        };

        let sql = "SELECT uid, address, registered_at_block, stake, has_permit, is_active, weights
                   FROM subnet_neurons JOIN hotkeys ON id = hotkey WHERE tempo = ? ORDER BY uid";
        let neurons = self.rows(sql, [tempo], read_neuron)?.into_iter();
        let neurons: Option<_> = neurons.collect();
        Ok(Some(SubnetOutline {
            neurons: neurons.ok_or_else(|| self.damaged("a hotkey is not an address"))?,
            ..serde_json::from_str(&json).map_err(|error| self.damaged(error))?
        }))
    }

    /// The whole subnet's figures for the tempos that ended in `period`, oldest first.
    pub fn subnet_figures(
        &self,
        subnet: SubnetId,
        period: &Range<Timestamp>,
    ) -> Result<Vec<TempoFigures>> {
        let sql = "SELECT at, price, burned_share, paid_to_validators, validator_trust,
                       paid_to_miners
                   FROM subnet_tempos WHERE subnet = ? AND at >= ? AND at < ? ORDER BY at";
        let values = (subnet.0, stamp(period.start), stamp(period.end));
        self.rows(sql, values, read_figures)
    }

    /// The same for one neuron, under any of its `hotkeys`. It earned nothing while it held no UID.
    pub fn neuron_figures(
        &self,
        subnet: SubnetId,
        hotkeys: &[Address],
        period: &Range<Timestamp>,
    ) -> Result<Vec<TempoFigures>> {
        let sql = "SELECT at, price, burned_share, iif(count(uid), sum(earned), 0),
                       max(iif(weights IS NULL, NULL, n.validator_trust)), NULL
                   FROM subnet_tempos t LEFT JOIN subnet_neurons n ON n.tempo = t.id
                       AND n.hotkey IN (SELECT id FROM hotkeys
                                        WHERE address IN (SELECT value FROM json_each(?)))
                   WHERE subnet = ? AND at >= ? AND at < ? GROUP BY t.id ORDER BY at";
        let hotkeys = json!(hotkeys).to_string();
        let values = (hotkeys, subnet.0, stamp(period.start), stamp(period.end));
        self.rows(sql, values, read_figures)
    }
}

/// Of the validators, weighted by stake.
fn mean_vtrust(state: &ChainState) -> Option<f64> {
    let (mut trusted, mut total) = (0.0, 0.0);
    for neuron in state.neurons.iter().filter(|it| state.validates(it)) {
        trusted += neuron.stake?.whole() * neuron.validator_trust?;
        total += neuron.stake?.whole();
    }
    (total > 0.0).then(|| stats::round(trusted / total))
}

fn read_neuron(row: &Row<'_>) -> rusqlite::Result<Option<NeuronOutline>> {
    let Ok(hotkey) = row.get::<_, String>(1)?.parse() else {
        return Ok(None);
    };
    let weights: Option<String> = row.get(6)?;
    Ok(Some(NeuronOutline {
        uid: row.get(0)?,
        hotkey,
        registered_at_block: number(row, 2)?,
        stake: row.get::<_, Option<f64>>(3)?.map(Alpha::nearest),
        has_permit: row.get(4)?,
        is_active: row.get(5)?,
        weights: weights.and_then(|json| serde_json::from_str(&json).ok()),
    }))
}

fn read_figures(row: &Row<'_>) -> rusqlite::Result<TempoFigures> {
    Ok(TempoFigures {
        at: time(row, 0)?.unwrap_or_default(),
        price: row.get(1)?,
        burned_share: row.get(2)?,
        earned: row.get(3)?,
        validator_trust: row.get(4)?,
        paid_to_miners: row.get(5)?,
    })
}
