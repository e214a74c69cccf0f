//! The part of a run that outlives an update of the rules. It names content by string id.

use serde::{Deserialize, Serialize};

use crate::director::Elastic;
use crate::{Act, Chronicle, Ending, Quests, Rules, Setup, Tally, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub setup: Setup,
    /// Upgrades, with their levels.
    pub build: Vec<(String, u8)>,
    pub picks: u32,
    pub health: i32,
    /// In percent.
    #[serde(default)]
    pub threat: Option<u16>,
    pub tally: Tally,
    /// The boss's share of health.
    pub boss_health: f32,
    pub duel_falls: u8,
    pub duel_lost: bool,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub chronicle: Option<Chronicle>,
    /// Its number, and the trip's clock at its start. Its biome is the setup's.
    #[serde(default)]
    pub chapter: (u32, u32),
}

impl World {
    pub fn header(&self, rules: &Rules) -> Header {
        let (scene, backstage) = (&self.state.scene, &self.state.backstage);
        let named = |&(upgrade, level)| (rules.content.upgrades.name(upgrade).to_owned(), level);
        Header {
            setup: Setup {
                biome: rules.content.biomes.name(scene.chapter.biome).to_owned(),
                // A layout has no stable form.
                rooms: Vec::new(),
                ..backstage.setup.clone()
            },
            chapter: (scene.chapter.number, scene.chapter.began),
            build: scene.hero.build.slots().iter().map(named).collect(),
            picks: backstage.picks_made(scene),
            health: scene.hero.health,
            threat: Some(backstage.threat.percent()),
            tally: scene.tally,
            boss_health: scene.finale.health,
            duel_falls: scene.finale.falls,
            duel_lost: scene.finale.act == Act::Escaped,
            ending: scene.ending,
            chronicle: self.chronicle(),
        }
    }

    /// Starts the room over, with all that the run had won. Upgrades that no longer exist are picked anew.
    pub fn from_header(rules: &Rules, header: &Header) -> Self {
        let content = &rules.content;
        let director = Elastic::new(header.setup.seed);
        let mut world = Self::begin(rules, &header.setup, director, header.tally.rooms.max(1));
        let (scene, backstage) = (&mut world.state.scene, &mut world.state.backstage);
        backstage.picks = header.picks;
        backstage.threat =
            header.threat.map_or(backstage.threat, |percent| backstage.threat.at_percent(percent));
        scene.hero.build = crate::Build::new(content, &content.heroes[scene.hero.kind]);
        for (name, level) in &header.build {
            match content.upgrades.id(name) {
                Some(id) => scene.hero.build.set(content, id, content.upgrades[id].levels.min(*level)),
                None => backstage.picks = backstage.picks.saturating_sub((*level).into()),
            }
        }
        scene.hero.health = header.health.max(1);
        scene.hero.refresh(content);
        scene.tally = header.tally;
        scene.quests = Quests::new(content, header.chronicle.as_ref());
        (scene.chapter.number, scene.chapter.began) = (header.chapter.0.max(1), header.chapter.1);
        scene.ending = header.ending;
        scene.finale.health = header.boss_health.clamp(0.0, 1.0);
        scene.finale.falls = header.duel_falls;
        scene.finale.act = match scene.finale.health {
            _ if header.duel_lost => Act::Escaped,
            0.0 => Act::Fallen,
            1.0 => Act::Awaited,
            _ => Act::Pursuit,
        };
        world
    }
}
