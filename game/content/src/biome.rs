//! Biomes: the stretches of the line, each with its own masonry, light, dressing and hazard.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Content, Id, PropRule, RoomSpec, limits};

/// `assets/biomes/*.toml`. Colours are written `0xRRGGBB`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BiomeSpec {
    /// Its place on the tour that rides and chapters follow. A first ride starts at the lowest.
    pub order: u16,
    /// The model and the colour that stand for it on the metro line.
    pub icon: String,
    pub colour: u32,
    pub light: Daylight,
    pub walls: Masonry,
    pub outside: Outside,
    pub air: Option<Air>,
    pub hazard: HazardSpec,
    /// Placed in each of its rooms before the room's own props.
    #[serde(default)]
    pub lamps: Vec<PropRule>,
    /// Placed after them.
    #[serde(default)]
    pub dressing: Vec<PropRule>,
}

/// Factors of red, green and blue.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Daylight {
    pub ambient: [f32; 3],
    /// What is added outside the shadows.
    pub key: [f32; 3],
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Masonry {
    pub bond: Bond,
    pub stone: u32,
    pub plinth: u32,
    /// The thin band over the room's glaze.
    pub trim: u32,
    pub mortar: u32,
    /// The top of the walls.
    pub coping: u32,
    pub pillar: u32,
    /// Models: a door with a part `gate`, and what tops each pillar.
    pub door: String,
    pub capital: String,
    /// Models: what stands on every other tile of the side walls, and what grows here and there.
    pub crest: String,
    pub tuft: String,
}

/// How a wall is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bond {
    Ashlar,
    Brick,
    Plates,
    /// Glossy blocks.
    Ice,
    /// Upright boards.
    Boards,
}

/// What lies round a room.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outside {
    pub ground: u32,
    /// The walk along the near wall.
    pub apron: u32,
    /// Models: one tile of what lies beyond that walk, and what stands behind the far wall.
    pub edge: String,
    pub backdrop: String,
    /// A model that lies once beyond the edge.
    pub moored: Option<String>,
}

/// Specks that drift through every room.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub colour: u32,
    pub count: u8,
    pub size: f32,
    /// Tiles that each travels in its life: right, up, and towards the camera.
    pub drift: [f32; 3],
}

/// It troubles the biome's fights in a cycle of rest, warning and strike, in seconds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HazardSpec {
    /// How many rooms of a run go without it.
    #[serde(default)]
    pub min_depth: u32,
    pub rest: f32,
    pub warning: f32,
    pub strike: f32,
    pub effect: HazardEffect,
}

/// Each touches the hero and walking monsters alike.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum HazardEffect {
    /// Runs across the room, near the hero.
    Train { model: String, damage: i32 },
    /// Floods the hero's half of the room, and takes this share of each step.
    Tide { drag: f32 },
    /// Heats strips of the floor.
    Scorch { damage: i32 },
    /// Blows everyone sideways, at tiles a second.
    Gale { speed: f32 },
    /// Hurts whoever is outside the light of two of these models.
    Blackout { model: String, damage: i32 },
}

impl Content {
    pub fn biome_of(&self, room: Id<RoomSpec>) -> Id<BiomeSpec> {
        self.biomes.id(&self.rooms[room].biome).expect("loading checks each room's biome")
    }

    /// The biome this many steps along the endless tour.
    pub fn biome_on_tour(&self, steps: u64) -> Id<BiomeSpec> {
        let tour = self.tour();
        tour[(steps % tour.len() as u64) as usize]
    }

    pub fn biome_after(&self, biome: Id<BiomeSpec>) -> Id<BiomeSpec> {
        let tour = self.tour();
        tour[tour.iter().position(|&stop| stop == biome).map_or(0, |place| (place + 1) % tour.len())]
    }

    fn tour(&self) -> Vec<Id<BiomeSpec>> {
        let mut tour: Vec<_> = self.biomes.iter().map(|(id, _)| id).collect();
        tour.sort_by_key(|&id| self.biomes[id].order);
        tour
    }

    /// The rules for a room type's props, in order, with those of its biome.
    pub fn furnishing(&self, room: Id<RoomSpec>) -> impl Iterator<Item = &PropRule> + Clone {
        let biome = &self.biomes[self.biome_of(room)];
        biome.lamps.iter().chain(&self.rooms[room].props).chain(&biome.dressing)
    }
}

impl BiomeSpec {
    /// Every model that it names.
    pub fn models(&self) -> impl Iterator<Item = &String> {
        let (walls, outside) = (&self.walls, &self.outside);
        let hazard = match &self.hazard.effect {
            HazardEffect::Train { model, .. } | HazardEffect::Blackout { model, .. } => Some(model),
            _ => None,
        };
        [&self.icon, &walls.door, &walls.capital, &walls.crest, &walls.tuft, &outside.edge, &outside.backdrop]
            .into_iter()
            .chain(&outside.moored)
            .chain(hazard)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let Masonry { stone, plinth, trim, mortar, coping, pillar, .. } = self.walls;
        for (colours, field) in [
            (self.colour, "colour"),
            (stone | plinth | trim | mortar | coping | pillar, "walls"),
            (self.outside.ground | self.outside.apron, "outside"),
            (self.air.map_or(0, |air| air.colour), "air"),
        ] {
            require(colours <= 0xFF_FFFF, field, "have colours written 0xRRGGBB")?;
        }
        for factor in self.light.ambient.into_iter().chain(self.light.key) {
            require_within(factor, 0.0..=2.0, "light")?;
        }
        if let Some(air) = self.air {
            require_within(air.size, 0.01..=1.0, "size")?;
            air.drift.into_iter().try_for_each(|tiles| require_within(tiles, -30.0..=30.0, "drift"))?;
        }
        self.hazard.check()?;
        self.lamps.iter().chain(&self.dressing).try_for_each(|rule| rule.check(content))
    }
}

impl HazardSpec {
    fn check(&self) -> Result<(), Fault> {
        require_within(self.rest, limits::PERIOD, "rest")?;
        require_within(self.warning, limits::WINDUP, "warning")?;
        require_within(self.strike, limits::PERIOD, "strike")?;
        match self.effect {
            HazardEffect::Train { damage, .. }
            | HazardEffect::Scorch { damage }
            | HazardEffect::Blackout { damage, .. } => require_within(damage, limits::POINTS, "damage"),
            HazardEffect::Tide { drag } => require_within(drag, 0.0..=0.9, "drag"),
            HazardEffect::Gale { speed } => require_within(speed, limits::TILES_A_SECOND, "speed"),
        }
    }
}
