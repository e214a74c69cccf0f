//! A run that meets one item of content at once, for trying all of them out.

use std::sync::Arc;

use content::{Content, HeroSpec, Id, MonsterSpec, RoomSpec, TrapSpec, UpgradeSpec};
use dungeon::{Layout, Spawn, Trap};

use crate::{Body, Prize, Room, Rules, Setup, Space, Way, World};

/// So that a monster lives to show what it does.
const STAMINA: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Room(Id<RoomSpec>),
    Monster(Id<MonsterSpec>),
    Boss(Id<MonsterSpec>),
    Trap(Id<TrapSpec>),
    Upgrade(Id<UpgradeSpec>),
    Hero(Id<HeroSpec>),
}

impl Subject {
    pub fn all(content: &Content) -> Vec<Self> {
        let monster = |(id, spec): (_, &MonsterSpec)| {
            if spec.boss.is_some() { Self::Boss(id) } else { Self::Monster(id) }
        };
        let rooms = content.rooms.iter().map(|(id, _)| Self::Room(id));
        rooms
            .chain(content.monsters.iter().map(monster))
            .chain(content.traps.iter().map(|(id, _)| Self::Trap(id)))
            .chain(content.upgrades.iter().map(|(id, _)| Self::Upgrade(id)))
            .chain(content.heroes.iter().map(|(id, _)| Self::Hero(id)))
            .collect()
    }

    pub fn path(self, content: &Content) -> String {
        match self {
            Self::Room(id) => content.rooms.path(id),
            Self::Monster(id) | Self::Boss(id) => content.monsters.path(id),
            Self::Trap(id) => content.traps.path(id),
            Self::Upgrade(id) => content.upgrades.path(id),
            Self::Hero(id) => content.heroes.path(id),
        }
    }

    fn setup(self, content: &Content, seed: u64) -> Setup {
        let mut setup = Setup::new(seed);
        match self {
            Self::Boss(id) => setup.boss = content.monsters.name(id).into(),
            Self::Hero(id) => setup.hero = content.heroes.name(id).into(),
            Self::Upgrade(id) => {
                let class = content.upgrades[id].class.as_ref();
                let owner = content.heroes.iter().find(|(_, hero)| Some(&hero.class) == class);
                setup.hero = owner.map(|(hero, _)| content.heroes.name(hero).into()).unwrap_or_default();
            }
            Self::Room(_) | Self::Monster(_) | Self::Trap(_) => {}
        }
        setup
    }

    /// Puts a monster or a trap in a layout.
    fn plant(self, content: &Content, layout: &mut Layout) {
        match self {
            Self::Monster(id) => {
                let (kind, mut attributes) =
                    (content.monsters.name(id).into(), content.monsters[id].attributes);
                attributes.health *= STAMINA;
                layout.spawns = vec![Spawn { kind, at: layout.centre, wave: 0, attributes, loot: 1 }];
            }
            Self::Trap(id) => {
                let kind = content.traps.name(id).into();
                layout.traps = vec![Trap { kind, tile: layout.start().as_ivec2(), offset: 0.0 }];
            }
            _ => {}
        }
    }
}

impl World {
    /// A boss comes as it always does: when the trip is nearly over.
    pub fn trial(rules: &Rules, subject: Subject, seed: u64) -> Self {
        let content = &rules.content;
        let mut state = Self::new(rules, &subject.setup(content, seed)).state;
        let scene = &mut state.scene;
        let mut booking = scene.room.booking;
        if let Subject::Room(id) = subject {
            let spec = &content.rooms[id];
            (booking.order.kind, booking.order.depth, booking.role) = (id, spec.min_depth, spec.role);
            booking.prize = Prize::usual(spec.role);
            (booking.order.waves, booking.prize) = (u8::from(!spec.role.is_calm()), Prize::usual(spec.role));
        }
        let mut way = Way::build(content, booking);
        subject.plant(content, Arc::make_mut(&mut way.layout));
        scene.room = Room::new(content, 1, way);
        scene.hero.body =
            Body::new(scene.room.layout.start(), scene.hero.body.facing, scene.hero.body.radius);
        if let Subject::Upgrade(id) = subject {
            scene.hero.build.set(content, id, content.upgrades[id].levels);
            scene.hero.refresh(content);
        }
        Self { space: Space::new(content, &state.scene.room), state }
    }
}
