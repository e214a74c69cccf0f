//! Groups of monsters that work together. Each wave of a room is one of them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require};
use crate::{Catalog, Content, MonsterSpec, Role, RoomSpec, Span};

/// More would not find standing room in the smallest room.
const LARGEST_SQUAD: i32 = 8;

/// `assets/squads/BIOME.toml`: for the rooms of that biome which list no squads of their own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Garrison {
    /// Where traps or treasure are the point.
    pub light: Vec<Squad>,
    pub fight: Vec<Squad>,
    pub peak: Vec<Squad>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    #[serde(default)]
    pub min_depth: u32,
    pub monsters: BTreeMap<String, Span>,
    /// The mean sum of its health, with what its members split into. Worked out on loading.
    #[serde(skip)]
    pub health: f32,
}

impl Garrison {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        [&self.light, &self.fight, &self.peak]
            .into_iter()
            .flatten()
            .try_for_each(|squad| squad.check(content))
    }
}

impl Squad {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        for name in self.monsters.keys() {
            let near = format!("{name} =");
            let spec = content.monsters.find(name).map_err(|fault| Fault { near, ..fault })?;
            require(spec.boss.is_none(), name, "be no boss, to be in a squad")?;
        }
        let (least, most) = self.monsters.values().fold((0, 0), |sum, n| (sum.0 + n.min, sum.1 + n.max));
        require(least >= 1 && most <= LARGEST_SQUAD, "monsters", "number from 1 to 8")
    }
}

impl RoomSpec {
    /// Its own squads, or else its biome's.
    pub(crate) fn squads_among<'a>(&'a self, garrisons: &'a Catalog<Garrison>) -> &'a [Squad] {
        match garrisons.get(&self.biome).filter(|_| self.squads.is_empty() && !self.role.is_calm()) {
            Some(garrison) if self.role == Role::Peak => &garrison.peak,
            Some(garrison) if self.role == Role::Fight => &garrison.fight,
            Some(garrison) => &garrison.light,
            None => &self.squads,
        }
    }

    /// Settles which squads it has, and weighs them.
    pub(crate) fn muster(&mut self, garrisons: &Catalog<Garrison>, monsters: &Catalog<MonsterSpec>) {
        let health = |name: &str| monsters.get(name).map_or(0, |monster| monster.attributes.health) as f32;
        let halves = |name: &str| monsters.get(name)?.splits_into.as_deref().map(|half| 2.0 * health(half));
        self.squads = self.squads_among(garrisons).to_vec();
        for squad in &mut self.squads {
            let members = squad.monsters.iter();
            squad.health = members
                .map(|(name, count)| count.mean() * (health(name) + halves(name).unwrap_or(0.0)))
                .sum();
        }
    }
}
