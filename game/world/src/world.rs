//! A run: its state, and the ways in and out of it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::director::{Director, Elastic, first_booking};
use crate::play::{Backstage, Play};
use crate::{
    Chapter, Chronicle, Event, Finale, Hero, Input, Line, Outcome, Quests, Rank, Rivals, Room, Rules, Scene,
    Space, Tally, Way,
};

/// What the player brings to a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// Below [`HEAT_LEVELS`](crate::HEAT_LEVELS).
    pub heat: u8,
    /// A hero's id. Any other text gives the cheapest hero.
    pub hero: String,
    /// The rooms that the player has painted and marked for rides.
    #[serde(default)]
    pub rooms: Vec<crate::OwnRoom>,
    /// The id of the biome to start in. Any other text gives the first of the tour.
    #[serde(default)]
    pub biome: String,
    /// A boss's id. Any other text leaves the choice to `rivals` and the seed.
    #[serde(default)]
    pub boss: String,
    #[serde(default)]
    pub rivals: Rivals,
    /// Below [`ASSIST_LEVELS`](crate::ASSIST_LEVELS).
    #[serde(default)]
    pub assist: u8,
    /// The ids of the upgrades that have a price and have been bought.
    #[serde(default)]
    pub unlocked: Vec<String>,
    /// The threat that earlier rides found right for this player, in percent.
    #[serde(default)]
    pub threat: Option<u16>,
    /// The threat stays where it starts, so that two players' runs can be compared.
    #[serde(default)]
    pub fixed_threat: bool,
    /// What the cast remembers, and the quests left open. With `None`, the run has no quests or story.
    #[serde(default)]
    pub chronicle: Option<Chronicle>,
}

impl Setup {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

pub struct World<D = Elastic> {
    pub(crate) state: State<D>,
    pub(crate) space: Space,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct State<D> {
    pub scene: Scene,
    pub backstage: Backstage,
    director: D,
}

#[derive(Debug, thiserror::Error)]
#[error("the snapshot cannot be read: {0}")]
pub struct SnapshotError(#[from] postcard::Error);

impl World {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        Self::directed(rules, setup, Elastic::new(setup.seed))
    }

    /// Takes up a [`snapshot`](Self::snapshot) that was made under the same [`Rules::hash`].
    pub fn restore(rules: &Rules, snapshot: &[u8]) -> Result<Self, SnapshotError> {
        Ok(Self::from_state(rules, postcard::from_bytes(snapshot)?))
    }
}

impl<D: Director> World<D> {
    /// A run under another director, to compare it with the game's own.
    pub fn directed(rules: &Rules, setup: &Setup, director: D) -> Self {
        Self::begin(rules, setup, director, 1)
    }

    pub(crate) fn begin(rules: &Rules, setup: &Setup, director: D, room_number: u32) -> Self {
        let content = &rules.content;
        let mut backstage = Backstage::new(setup);
        let biome = content.biomes.id(&setup.biome).unwrap_or_else(|| content.biome_on_tour(0));
        let way = Way::build(content, first_booking(content, biome, room_number, &mut backstage.dice));
        let room = Room::new(content, room_number, way);
        let hero = content.heroes.id(&setup.hero).unwrap_or(rules.first_hero);
        let mut scene = Scene {
            tempo: 0.0,
            hero: Hero::new(content, hero, room.layout.start()),
            room,
            monsters: Vec::new(),
            telegraphs: Vec::new(),
            zones: Vec::new(),
            shots: Vec::new(),
            pickups: Vec::new(),
            offer: Vec::new(),
            finale: Finale::cast(content, &rules.bosses, setup),
            line: Line::default(),
            chapter: Chapter { number: 1, biome, began: 0 },
            prices: 100,
            quests: Quests::new(content, setup.chronicle.as_ref()),
            tally: Tally::default(),
            ending: None,
        };
        backstage.set_out(content, &mut scene);
        Self::from_state(rules, State { scene, backstage, director })
    }

    fn from_state(rules: &Rules, state: State<D>) -> Self {
        Self { space: Space::new(&rules.content, &state.scene.room), state }
    }

    /// Plays a thirtieth of a second of the trip, and adds what happened to `events`.
    pub fn tick(&mut self, rules: &Rules, input: &Input, events: &mut Vec<Event>) {
        let State { scene, backstage, director } = &mut self.state;
        let (content, scripts, space) = (&rules.content, &rules.scripts, &mut self.space);
        Play { content, scripts, scene, backstage, director, space, events, trip: input.trip, dt: 0.0 }
            .tick(input.controls);
    }

    pub fn scene(&self) -> &Scene {
        &self.state.scene
    }

    pub fn director(&self) -> &D {
        &self.state.director
    }

    /// As it now stands, if the run has quests.
    pub(crate) fn chronicle(&self) -> Option<Chronicle> {
        self.state.backstage.setup.chronicle.is_some().then(|| self.scene().quests.chronicle.clone())
    }

    pub fn outcome(&self, rules: &Rules) -> Outcome {
        let (scene, content) = (self.scene(), &rules.content);
        Outcome {
            ending: scene.finale.ending(),
            tally: scene.tally,
            rank: Rank::of(&scene.tally),
            chronicle: self.chronicle(),
            hero: content.heroes.name(scene.hero.kind).to_owned(),
            boss: content.monsters.name(scene.finale.boss).to_owned(),
            nemesis: scene.finale.nemesis_after(content, self.state.backstage.setup.seed),
            threat: self.state.backstage.threat.measured(),
        }
    }
}

impl<D: Serialize + DeserializeOwned> World<D> {
    pub fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    /// Equal for two runs only if they are in the same state.
    pub fn state_hash(&self) -> u64 {
        xxh3_64(&self.snapshot())
    }
}
