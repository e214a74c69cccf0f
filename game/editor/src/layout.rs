//! From a level to the room layout that the world plays and the stage shows.

use std::sync::Arc;

use content::{Content, Mount, WallKind};
use dungeon::{Bite, Boon, Cut, Gift, Layout, Painted, Prop, Spawn, Trap, Zone};
use glam::{IVec2, Vec2, ivec2, vec2};
use world::{Rules, World};

use crate::{Dial, Ground, Level, Sort, Thing};

/// How much of a cycle each row delays its traps, so that they go off as a wave.
const ROW_DELAY: f32 = 0.11;
/// Coins from each enemy of a room that is played in a ride.
const ENEMY_LOOT: u32 = 2;

fn middle(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

impl Level {
    /// Things of a kind that the content lacks are left out.
    pub fn layout(&self, content: &Content) -> Layout {
        let looks = Self::looks(content);
        let look = looks.iter().find(|&&look| look == self.look).or(looks.first());
        let mut layout = dungeon::bare(look.unwrap_or(&""), 0, self.size());
        let doors = self.cells().filter(|(tile, cell)| cell.ground == Ground::Door && !self.is_exit(*tile));
        let mut painted = Painted {
            width: self.size().x,
            zones: self.zones(),
            gates: doors.map(|(tile, _)| tile).collect(),
            gifts: Vec::new(),
            bites: Vec::new(),
        };
        for (tile, thing) in self.things().filter(|(_, thing)| thing.is_known(content)) {
            let (at, kind, get) = (middle(tile), || thing.kind.clone(), |dial| thing.get(dial, content));
            let mut give = |boon| painted.gifts.push(Gift { at, boon });
            match thing.sort {
                Sort::Start => layout.entrance += at - layout.start(),
                Sort::Enemy => layout.spawns.push(Spawn {
                    kind: kind(),
                    at,
                    wave: 0,
                    attributes: thing.attributes(content),
                    loot: 0,
                }),
                Sort::Prop => layout.props.extend(self.prop(tile, thing, content)),
                Sort::Treasure => give(Boon::Treasure(get(Dial::Value) as u32)),
                Sort::Health => give(Boon::Health(get(Dial::Value))),
                Sort::Buff => {
                    let (attribute, seconds) = (thing.attribute(content), get(Dial::Seconds) as f32);
                    give(Boon::Buff { kind: kind(), attribute, amount: get(Dial::Amount), seconds });
                }
                Sort::Trap => {
                    let (attribute, lasts) = (thing.attribute(content), get(Dial::Seconds) as f32);
                    let bite =
                        Bite { threshold: get(Dial::Threshold), attribute, amount: get(Dial::Amount), lasts };
                    painted.bites.push((tile, bite));
                    layout.traps.push(Trap {
                        kind: kind(),
                        tile,
                        offset: (tile.y as f32 * ROW_DELAY).fract(),
                    });
                }
            }
        }
        Layout { cuts: self.cuts(), exits: self.exits(), painted: Some(painted), ..layout }
    }

    /// The level, ready to be played by itself.
    pub fn world(&self, rules: &Rules, seed: u64) -> World {
        let usual = Thing::new(Sort::Start, "");
        let hero = self.start().map_or(&usual, |start| start.1).attributes(&rules.content);
        World::level(rules, Arc::new(self.layout(&rules.content)), hero, seed)
    }

    /// As a room of a ride, where enemies drop loot.
    pub(crate) fn ride_layout(&self, content: &Content) -> Layout {
        let mut layout = self.layout(content);
        layout.spawns.iter_mut().for_each(|spawn| spawn.loot = ENEMY_LOOT);
        layout
    }

    /// A door in the far wall leads out of the room.
    pub fn is_exit(&self, tile: IVec2) -> bool {
        tile.y == 0 && self.ground(tile) == Ground::Door && self.ground(tile + IVec2::Y) != Ground::Wall
    }

    /// Exits that stand side by side are one.
    pub(crate) fn exits(&self) -> Vec<Vec2> {
        let columns: Vec<i32> = (0..self.size().x).filter(|&x| self.is_exit(ivec2(x, 0))).collect();
        let runs = columns.chunk_by(|a, b| a + 1 == *b);
        runs.map(|run| vec2(run[0] as f32 + run.len() as f32 / 2.0, 0.0)).collect()
    }

    pub(crate) fn zones(&self) -> Vec<Zone> {
        let mut zones = self.map(|cell| if cell.ground == Ground::Wall { Zone::Wall } else { Zone::Open });
        let mut areas = 0;
        for (tile, cell) in self.cells().filter(|(_, cell)| matches!(cell.ground, Ground::Area(_))) {
            if zones[self.place_of(tile)] == Zone::Open {
                self.spread(tile, |next| {
                    let zone = &mut zones[self.place_of(next)];
                    let joins = *zone == Zone::Open && self[next].ground == cell.ground;
                    *zone = if joins { Zone::Area(areas) } else { *zone };
                    joins
                });
                areas += 1;
            }
        }
        zones
    }

    /// Runs of wall in each row, joined to those above that are just as wide.
    fn cuts(&self) -> Vec<Cut> {
        let mut cuts: Vec<Cut> = Vec::new();
        let mut last_at: Vec<Option<usize>> = vec![None; self.size().x as usize];
        for y in 0..self.size().y {
            let mut x = 0;
            for run in self.row(y).chunk_by(|a, b| a.ground == b.ground) {
                let cut = Cut { corner: ivec2(x as i32, y), size: ivec2(run.len() as i32, 1) };
                let goes_on = |&above: &usize| {
                    cuts[above].size.x == cut.size.x && cuts[above].contains(cut.corner - IVec2::Y)
                };
                match last_at[x].filter(goes_on) {
                    _ if run[0].ground != Ground::Wall => {}
                    Some(above) => cuts[above].size.y += 1,
                    None => {
                        last_at[x] = Some(cuts.len());
                        cuts.push(cut);
                    }
                }
                x += run.len();
            }
        }
        cuts
    }

    /// `None` for one that hangs, if no wall beside its cell can take it.
    pub(crate) fn prop(&self, tile: IVec2, thing: &Thing, content: &Content) -> Option<Prop> {
        let (spec, get) = (thing.prop(content)?, |dial| thing.get(dial, content) as f32);
        let (at, scale) =
            (middle(tile) + vec2(get(Dial::Right), get(Dial::Down)) / 100.0, get(Dial::Size) / 100.0);
        let prop = Prop {
            kind: thing.kind.clone(),
            at,
            lift: get(Dial::Lift) / 100.0,
            yaw: get(Dial::Turn),
            scale,
            loot: 0,
        };
        if spec.mount != Mount::Wall || thing.is_furnishing() {
            return Some(prop);
        }
        let sides = [
            (IVec2::NEG_Y, WallKind::Far, 0.0),
            (IVec2::NEG_X, WallKind::Side, 90.0),
            (IVec2::X, WallKind::Side, -90.0),
        ];
        let is_tall =
            |wall: IVec2| (0..=wall.y.max(0)).all(|up| self.ground(wall - IVec2::Y * up) == Ground::Wall);
        let mut walls = sides.into_iter().filter(|side| is_tall(tile + side.0));
        let (side, lift, yaw) =
            walls.find_map(|(side, kind, yaw)| Some((side, *spec.hang.get(&kind)?, yaw)))?;
        Some(Prop { at: middle(tile) + side.as_vec2() / 2.0, lift, yaw, ..prop })
    }
}
