//! JSON Schemas of the TOML files, for editors. Only the command line asks, so no other build holds them.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use crate::{Catalog, Content};

/// In the draft that editors know best.
pub fn schema_of<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().into_generator().into_root_schema_for::<T>()
}

fn of<T: JsonSchema>(catalog: &Catalog<T>) -> (&'static str, Schema) {
    (catalog.folder(), schema_of::<T>())
}

impl Content {
    /// Each with its folder.
    pub fn schemas(&self) -> Vec<(&'static str, Schema)> {
        vec![
            of(&self.backgrounds),
            of(&self.biomes),
            of(&self.buffs),
            of(&self.cast),
            of(&self.classes),
            of(&self.factions),
            of(&self.heroes),
            of(&self.monsters),
            of(&self.motives),
            of(&self.peoples),
            of(&self.props),
            of(&self.quests),
            of(&self.rooms),
            of(&self.squads),
            of(&self.story),
            of(&self.tasks),
            of(&self.things),
            of(&self.traits),
            of(&self.traps),
            of(&self.upgrades),
            of(&self.wares),
        ]
    }
}
