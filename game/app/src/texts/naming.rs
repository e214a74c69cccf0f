//! The texts that content has to bring with it.

use content::{Catalog, Content, ContentError};
use ride::Language;

use super::parse;

/// Each with the file that calls for it.
pub fn keys_of_content(content: &Content) -> Vec<(String, String)> {
    [
        keys_of(&content.upgrades, "upgrade-*"),
        keys_of(&content.upgrades, "upgrade-*-about"),
        keys_of(&content.heroes, "hero-*"),
        keys_of(&content.classes, "hint-*-move"),
        keys_of(&content.classes, "hint-*-charge"),
        keys_of(&content.classes, "hint-*-dash"),
        keys_of(&content.monsters, "monster-*"),
        keys_of(&content.traits, "trait-*"),
        keys_of(&content.traits, "trait-*-about"),
        keys_of_bosses(content),
        keys_of(&content.rooms, "room-*"),
        keys_of(&content.biomes, "biome-*"),
        keys_of(&content.biomes, "biome-*-hazard"),
        keys_of(&content.traps, "trap-*"),
        keys_of(&content.wares, "ware-*"),
        keys_of(&content.wares, "ware-*-about"),
        keys_of(&content.buffs, "buff-*"),
        keys_of(&content.motives, "motive-*"),
        keys_of(&content.things, "thing-*"),
        keys_of(&content.tasks, "task-*"),
        keys_of(&content.quests, "ask-*"),
        keys_of(&content.factions, "faction-*"),
        keys_of(&content.factions, "faction-*-help"),
        keys_of(&content.factions, "faction-*-ally"),
        keys_of(&content.cast, "cast-*"),
        crate::wording::keys(content),
    ]
    .concat()
}

fn keys_of<T>(catalog: &Catalog<T>, pattern: &str) -> Vec<(String, String)> {
    catalog.iter().map(|(id, _)| (pattern.replace('*', catalog.name(id)), catalog.path(id))).collect()
}

fn keys_of_bosses(content: &Content) -> Vec<(String, String)> {
    let bosses = content.monsters.iter().filter_map(|(id, spec)| Some((id, spec.boss.as_ref()?)));
    let keys = bosses.flat_map(|(id, boss)| {
        let name = content.monsters.name(id);
        let lines = ["greeting", "cornered", "flees"].map(|line| format!("monster-{name}-{line}"));
        let stalls = boss.stalls.iter().map(|stall| format!("stall-{}", stall.name));
        stalls.chain(lines).map(move |key| (key, content.monsters.path(id)))
    });
    keys.collect()
}

/// Every language parses, and everything has its name in English, on which the others fall back.
pub fn check(content: &Content) -> Result<(), ContentError> {
    let [english, others @ ..] = Language::ALL.map(|language| parse(&content.pack, language));
    let english = english?;
    others.into_iter().try_for_each(|bundle| bundle.map(drop))?;
    match keys_of_content(content).into_iter().find(|(key, _)| !english.has_message(key)) {
        Some((key, file)) => {
            Err(ContentError::new(&file, format!("no file in texts/en/ has a line `{key} = …`")))
        }
        None => Ok(()),
    }
}
