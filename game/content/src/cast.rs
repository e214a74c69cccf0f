//! The characters, their factions, and the story that they tell.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::quest::check_strategies;
use crate::{Content, HeroSpec};

/// `assets/factions/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FactionSpec {
    /// The faction that thinks less of whoever helps this one.
    pub rival: String,
    /// Weights of the strategies that it likes or dislikes; any other has 1.
    #[serde(default)]
    pub strategies: BTreeMap<String, f32>,
    /// The backgrounds of the heroes that it counts as its own.
    #[serde(default)]
    pub kin: Vec<String>,
    /// Its opinion of the hero moves the merchants' prices.
    #[serde(default)]
    pub trades: bool,
    pub help: Help,
}

/// What a faction does for a friend in the boss fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    /// Stops the shots in the air, and dazes the boss.
    Halt,
    /// Puts out a heart.
    Feed,
    /// Throws something heavy at the boss.
    Strike,
}

/// `assets/cast/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CastSpec {
    pub faction: String,
    pub model: String,
    /// The model of their head, for icons.
    pub portrait: String,
    /// The things that they care about, each with the motive for it.
    pub wishes: BTreeMap<String, String>,
    /// The classes, peoples and backgrounds that they have something to say about.
    #[serde(default)]
    pub notices: Vec<String>,
}

/// `assets/story/*.toml`: what one character says on one ride.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BeatSpec {
    /// Counted from 1. Of a chapter's beats, the one that meets the most conditions is told.
    pub chapter: usize,
    pub speaker: String,
    /// Conditions: the player has done all of these,
    #[serde(default)]
    pub after: Vec<String>,
    /// and stands higher with this faction than with any other.
    pub favourite: Option<String>,
    pub replies: Vec<Reply>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// A name for what the player has done, which later beats can come `after`.
    pub deed: Option<String>,
    /// What it adds to the player's reputation with each faction.
    #[serde(default)]
    pub reputation: BTreeMap<String, i32>,
    /// A character who will hold it against the player.
    pub crosses: Option<String>,
}

impl HeroSpec {
    /// What characters can tell at a glance.
    pub fn origins(&self) -> [&String; 3] {
        [&self.class, &self.people, &self.background]
    }
}

impl FactionSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.factions.find(&self.rival)?;
        let is_manned = content.cast.iter().any(|(_, member)| member.faction == self.rival);
        require(is_manned, "rival", "name a faction that someone in cast/ belongs to")?;
        check_strategies(&self.strategies, content)
    }
}

impl CastSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.factions.find(&self.faction)?;
        for (name, motive) in &self.wishes {
            let (thing, motive) = (content.things.find(name)?, content.motives.find(motive)?);
            let is_served = content.quests.iter().any(|(_, quest)| quest.fit(motive, thing).is_some());
            require(is_served, name, "have a motive that some quest about such a thing serves")?;
        }
        self.notices.iter().try_for_each(|origin| {
            let is_known = content.heroes.iter().any(|(_, hero)| hero.origins().contains(&origin));
            require(is_known, origin, "be the class, people or background of a hero")
        })
    }
}

impl BeatSpec {
    pub fn conditions(&self) -> usize {
        self.after.len() + usize::from(self.favourite.is_some())
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let beats = || content.story.iter().map(|(_, beat)| beat);
        content.cast.find(&self.speaker)?;
        self.favourite.iter().try_for_each(|faction| content.factions.find(faction).map(drop))?;
        let follows_on =
            self.chapter == 1 || beats().any(|beat| Some(beat.chapter) == self.chapter.checked_sub(1));
        require(follows_on, "chapter", "be 1, or follow on from that of another beat")?;
        let has_fallback = beats().any(|beat| beat.chapter == self.chapter && beat.conditions() == 0);
        require(has_fallback, "chapter", "also have a beat with no conditions, or the story could stall")?;
        for deed in &self.after {
            let mut earlier =
                beats().filter(|beat| beat.chapter < self.chapter).flat_map(|beat| &beat.replies);
            let can_be_done = earlier.any(|reply| reply.deed.as_ref() == Some(deed));
            require(can_be_done, deed, "be the deed of a reply in an earlier chapter")?;
        }
        require_within(self.replies.len(), 1..=2, "replies")?;
        self.replies.iter().try_for_each(|reply| {
            reply.crosses.iter().try_for_each(|name| content.cast.find(name).map(drop))?;
            reply.reputation.iter().try_for_each(|(faction, &change)| {
                content.factions.find(faction)?;
                require_within(change, -10..=10, faction)
            })
        })
    }
}
