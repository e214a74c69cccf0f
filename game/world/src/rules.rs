//! Content with its scripts compiled: all that a world reads and never changes.

use content::{Content, ContentError, HeroSpec, Id, MonsterSpec};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::script::Scripts;

pub struct Rules {
    pub content: Content,
    pub(crate) scripts: Scripts,
    pub(crate) first_hero: Id<HeroSpec>,
    pub(crate) bosses: Vec<Id<MonsterSpec>>,
}

/// The one who plays unless another is chosen: the cheapest.
pub fn usual_hero(content: &Content) -> Option<Id<HeroSpec>> {
    content.heroes.iter().min_by_key(|(_, spec)| spec.price).map(|(id, _)| id)
}

impl Rules {
    pub fn new(content: Content) -> Result<Self, ContentError> {
        let scripts = Scripts::compile(&content)?;
        let first_hero = usual_hero(&content).ok_or(ContentError::new("heroes", "there is no hero"))?;
        let bosses: Vec<_> =
            content.monsters.iter().filter(|item| item.1.boss.is_some()).map(|item| item.0).collect();
        if bosses.is_empty() {
            return Err(ContentError::new("monsters", "no monster has a [boss] table"));
        }
        Ok(Self { content, scripts, first_hero, bosses })
    }

    pub fn built_in() -> Result<Self, ContentError> {
        Self::new(Content::built_in()?)
    }

    /// What last went wrong in a script in play, if anything has since this was asked.
    pub fn take_script_fault(&self) -> Option<ContentError> {
        self.scripts.fault.take()
    }

    /// Changes with the content and with the code of the rules. A snapshot holds only under the same hash.
    pub fn hash(&self) -> u64 {
        xxh3_64_with_seed(env!("RULES_SOURCE_HASH").as_bytes(), self.content.pack.rules_hash())
    }
}
