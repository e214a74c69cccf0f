//! Schemas and loading for everything in `assets/`.
//!
//! A [`Pack`] is a map of paths to bytes. [`Content::load`] reads it, checks every reference, and
//! names the file, line and cause of the first fault.

mod add_on;
mod attack;
mod biome;
mod boss;
mod built_in;
mod cast;
mod catalog;
mod class;
mod error;
mod hero;
mod limits;
mod monster;
mod nature;
mod pack;
mod placement;
mod power;
mod prop;
mod quest;
mod room;
mod schema;
mod squad;
mod trap;
mod upgrade;
mod ware;

pub use add_on::AddOn;
pub use attack::{Aim, AttackSpec, Effect, Flight, Residue, Spill, Travel};
pub use biome::{Air, BiomeSpec, Bond, Daylight, HazardEffect, HazardSpec, Masonry, Outside};
pub use boss::{BossSpec, Downfall, Passage, Stall};
pub use cast::{BeatSpec, CastSpec, FactionSpec, Help, Reply};
pub use catalog::{Catalog, Id};
pub use class::{Charging, ClassSpec, OriginSpec};
pub use error::{ContentError, did_you_mean};
pub use hero::{Attribute, Attributes, BuffSpec, HeroSpec};
pub use monster::{Death, MonsterSpec};
pub use nature::{Nature, Reflex, TraitSpec, Trigger};
pub use pack::Pack;
pub use placement::{Placement, Preferences, Span, WallKind};
pub use power::{Deed, Element, Growth, Occasion, Power, Trajectory, Volley};
pub use prop::{Companion, Container, Mount, PropSpec, Relation};
pub use quest::{Filling, MOST_STEPS, MotiveSpec, QuestSpec, Slot, TaskSpec, ThingKind, ThingSpec, Verb};
pub use room::{
    Bonus, Look, Loot, Motif, Outline, Pattern, Paving, PropRule, PuzzleKind, Role, RoomSpec, TWO_EXIT_WIDTH,
    TrapRule,
};
pub use schema::schema_of;
pub use squad::{Garrison, Squad};
pub use trap::{Force, Reach, TrapSpec};
pub use upgrade::{Perk, Perks, UpgradeKind, UpgradeSpec};
pub use ware::{Gift, WareSpec};

/// Everything that the rules read. An item's id is the name of its file.
#[derive(Debug)]
pub struct Content {
    pub heroes: Catalog<HeroSpec>,
    pub classes: Catalog<ClassSpec>,
    pub peoples: Catalog<OriginSpec>,
    pub backgrounds: Catalog<OriginSpec>,
    pub monsters: Catalog<MonsterSpec>,
    pub squads: Catalog<Garrison>,
    pub traits: Catalog<TraitSpec>,
    pub traps: Catalog<TrapSpec>,
    pub upgrades: Catalog<UpgradeSpec>,
    pub buffs: Catalog<BuffSpec>,
    pub props: Catalog<PropSpec>,
    pub rooms: Catalog<RoomSpec>,
    pub biomes: Catalog<BiomeSpec>,
    pub motives: Catalog<MotiveSpec>,
    pub things: Catalog<ThingSpec>,
    pub tasks: Catalog<TaskSpec>,
    pub quests: Catalog<QuestSpec>,
    pub factions: Catalog<FactionSpec>,
    pub cast: Catalog<CastSpec>,
    pub story: Catalog<BeatSpec>,
    pub wares: Catalog<WareSpec>,
    /// The source files, for scripts, models and texts, which the crates that use them parse.
    pub pack: Pack,
}

impl Content {
    pub fn load(pack: Pack) -> Result<Self, ContentError> {
        let mut content = Self {
            heroes: Catalog::load(&pack, "heroes")?,
            classes: Catalog::load(&pack, "classes")?,
            peoples: Catalog::load(&pack, "peoples")?,
            backgrounds: Catalog::load(&pack, "backgrounds")?,
            monsters: Catalog::load(&pack, "monsters")?,
            squads: Catalog::load(&pack, "squads")?,
            traits: Catalog::load(&pack, "traits")?,
            traps: Catalog::load(&pack, "traps")?,
            upgrades: Catalog::load(&pack, "upgrades")?,
            buffs: Catalog::load(&pack, "buffs")?,
            props: Catalog::load(&pack, "props")?,
            rooms: Catalog::load(&pack, "rooms")?,
            biomes: Catalog::load(&pack, "biomes")?,
            motives: Catalog::load(&pack, "motives")?,
            things: Catalog::load(&pack, "things")?,
            tasks: Catalog::load(&pack, "tasks")?,
            quests: Catalog::load(&pack, "quests")?,
            factions: Catalog::load(&pack, "factions")?,
            cast: Catalog::load(&pack, "cast")?,
            story: Catalog::load(&pack, "story")?,
            wares: Catalog::load(&pack, "wares")?,
            pack,
        };
        content.heroes.check(&content, HeroSpec::check)?;
        content.classes.check(&content, ClassSpec::check)?;
        content.peoples.check(&content, OriginSpec::check)?;
        content.backgrounds.check(&content, OriginSpec::check)?;
        content.monsters.check(&content, MonsterSpec::check)?;
        content.squads.check(&content, Garrison::check)?;
        content.traits.check(&content, TraitSpec::check)?;
        content.traps.check(&content, TrapSpec::check)?;
        content.upgrades.check(&content, UpgradeSpec::check)?;
        content.buffs.check(&content, BuffSpec::check)?;
        content.props.check(&content, PropSpec::check)?;
        content.motives.check(&content, MotiveSpec::check)?;
        content.tasks.check(&content, TaskSpec::check)?;
        content.quests.check(&content, QuestSpec::check)?;
        content.factions.check(&content, FactionSpec::check)?;
        content.cast.check(&content, CastSpec::check)?;
        content.story.check(&content, BeatSpec::check)?;
        content.wares.check(&content, WareSpec::check)?;
        content.biomes.check(&content, BiomeSpec::check)?;
        content.rooms.check(&content, RoomSpec::check)?;
        if content.rooms.is_empty() {
            return Err(ContentError::new("rooms/", "there must be at least one room type"));
        }
        content.rooms.iter_mut().for_each(|room| room.muster(&content.squads, &content.monsters));
        Ok(content)
    }

    /// The content of `assets/`, which is compiled into the program.
    pub fn built_in() -> Result<Self, ContentError> {
        Self::load(Pack::built_in())
    }
}
