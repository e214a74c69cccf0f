//! The library, and the models and colours of it that the stage itself builds with.

use content::{Content, ContentError};

use crate::math::Vec3;
use crate::model::{Library, Model, ModelId};

/// Declares a struct with one field for each name, and a function that looks them all up.
macro_rules! named {
    ($group:ident of $item:ty, by $find:ident, called $noun:literal: $($name:ident)*) => {
        pub struct $group {
            $(pub $name: $item,)*
        }

        impl $group {
            fn find(library: &Library) -> Result<Self, ContentError> {
                let missing = |name| ContentError::new("models", format!("the stage needs a {} `{name}`", $noun));
                Ok(Self { $($name: library.$find(stringify!($name)).ok_or_else(|| missing(stringify!($name)))?,)* })
            }
        }
    };
}

named!(Stock of ModelId, by id, called "model":
    portcullis doorstep tunnel rails secret_door window chandelier torch
    quest_flag quest_gremlin
    coin gem heart chest shrine skull crown plaster fist shield hero_head
    puzzle_plate puzzle_bell puzzle_bulb puzzle_mirror puzzle_lamp puzzle_crystal ware_stand
    sign_card sign_flawless sign_sprint sign_puzzle sign_shop
    gate stairway lamp tree barrel pot fern flower slime luggage bat
    home_train home_furniture home_plinth);

named!(Palette of Vec3, by colour, called "colour":
    stone chalk cream sand clay grout leaf lime green);

pub struct Kit {
    pub library: Library,
    pub stock: Stock,
    pub palette: Palette,
}

impl Kit {
    /// Fails if the stage, or any item of content, names a model that is not there.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let library = Library::load(&content.pack)?;
        for (path, model) in models_named(content) {
            if library.id(model).is_none() {
                let hint = content::did_you_mean(model, library.names().iter().map(String::as_str));
                let error = ContentError::new(&path, format!("there is no model `{model}` in models/{hint}"));
                return Err(error.near(content.pack.text(&path)?, &format!("\"{model}\"")));
            }
        }
        Ok(Self { stock: Stock::find(&library)?, palette: Palette::find(&library)?, library })
    }

    /// A model that content names.
    pub fn named(&self, model: &str) -> &Model {
        &self.library[self.library.id(model).expect("loading checks the models that content names")]
    }

    /// What a boss wears in a round of armour, if its model has such a companion.
    pub fn armour(&self, model: &str) -> Option<ModelId> {
        let mut names = self.library.names().iter();
        names.position(|name| name.strip_suffix("_armour") == Some(model)).map(ModelId)
    }
}

/// Each model that an item names, with the item's path.
fn models_named(content: &Content) -> Vec<(String, &String)> {
    let Content { heroes, monsters, traps, upgrades, buffs, props, .. } = content;
    let path = |folder: &str, name: &str| format!("{folder}/{name}.toml");
    let mut named = Vec::new();
    named.extend(heroes.iter().map(|(id, spec)| (path("heroes", heroes.name(id)), &spec.model)));
    named.extend(heroes.iter().map(|(id, spec)| (heroes.path(id), &spec.portrait)));
    named.extend(content.classes.iter().map(|(id, spec)| (content.classes.path(id), &spec.weapon)));
    named.extend(upgrades.iter().filter_map(|(id, spec)| Some((upgrades.path(id), spec.worn.as_ref()?))));
    let of_classes = content.classes.iter().map(|(id, spec)| (content.classes.path(id), &spec.powers));
    for (path, powers) in
        of_classes.chain(upgrades.iter().map(|(id, spec)| (upgrades.path(id), &spec.powers)))
    {
        named.extend(powers.iter().filter_map(|power| Some((path.clone(), power.model.as_ref()?))));
    }
    named.extend(traps.iter().map(|(id, spec)| (path("traps", traps.name(id)), &spec.model)));
    named.extend(upgrades.iter().map(|(id, spec)| (path("upgrades", upgrades.name(id)), &spec.icon)));
    named.extend(buffs.iter().map(|(id, spec)| (path("buffs", buffs.name(id)), &spec.model)));
    named.extend(props.iter().map(|(id, spec)| (path("props", props.name(id)), &spec.model)));
    let Content { cast, things, tasks, .. } = content;
    named.extend(
        cast.iter().flat_map(|(id, spec)| [&spec.model, &spec.portrait].map(|model| (cast.path(id), model))),
    );
    named.extend(things.iter().map(|(id, spec)| (things.path(id), &spec.model)));
    named.extend(tasks.iter().filter_map(|(id, spec)| Some((tasks.path(id), spec.model.as_ref()?))));
    let Content { wares, biomes, .. } = content;
    named.extend(wares.iter().map(|(id, spec)| (wares.path(id), &spec.model)));
    named.extend(
        biomes.iter().flat_map(|(id, spec)| spec.models().map(move |model| (biomes.path(id), model))),
    );
    for (id, spec) in monsters.iter() {
        let shots = spec.all_attacks().filter_map(|attack| attack.effect.model());
        let models = shots.chain([&spec.model]).chain(&spec.disguise);
        named.extend(models.map(|model| (path("monsters", monsters.name(id)), model)));
    }
    for (id, spec) in content.traits.iter() {
        let shot = spec.nature.reflex.iter().filter_map(|reflex| reflex.attack.effect.model());
        named.extend(shot.chain([&spec.badge]).map(|model| (path("traits", content.traits.name(id)), model)));
    }
    named
}
