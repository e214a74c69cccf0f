//! Places the props that a room type asks for.

use content::{Container, Content, Mount, Placement, PropRule, PropSpec};
use glam::Vec2;
use rand_pcg::Pcg32;

use crate::dice::Dice;
use crate::layout::{facing, footprint};
use crate::placer::{Band, LANE, Site, Spacing, Spot, rank};
use crate::{Prop, Shape, Trap, Wall};

/// Between a prop and what it stands against.
pub(super) const CRACK: f32 = 0.06;
/// How far the nearest point of the grid can be from a wanted one, and a little more.
const GRID_SLACK: f32 = 0.2;
/// The length of floor that the tilted camera loses behind each tile of height.
const HIDDEN_PER_HEIGHT: f32 = 0.8;

/// One prop in one pose, which may or may not fit.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub kind: &'a str,
    pub spec: &'a PropSpec,
    pub at: Vec2,
    pub lift: f32,
    pub yaw: f32,
    pub scale: f32,
}

impl Piece<'_> {
    pub fn shape(&self) -> Shape {
        footprint(self.spec, self.at, self.yaw, self.scale)
    }

    /// Half its width and depth.
    pub fn half(&self) -> Vec2 {
        Vec2::from(self.spec.footprint) * self.scale / 2.0
    }

    pub fn top(&self) -> f32 {
        self.lift + self.spec.height * self.scale
    }

    fn blocks(&self) -> bool {
        self.spec.solid && self.lift == 0.0
    }

    /// Whether the camera would lose a trap behind it.
    fn hides_any(&self, traps: &[Trap]) -> bool {
        let shape = self.shape();
        let behind = Shape::between(shape.min() - Vec2::Y * self.top() * HIDDEN_PER_HEIGHT, shape.max());
        self.spec.tall && traps.iter().any(|trap| behind.distance(trap.shape().centre) < 0.0)
    }

    fn band(&self) -> Band {
        let bottom = self.lift - self.spec.drop * self.scale;
        match self.spec.mount {
            Mount::Flat => Band::RUG,
            _ if self.blocks() => Band { bottom, top: self.top().max(Band::WALKWAY.top) },
            _ => Band { bottom, top: self.top() },
        }
    }

    /// With its back to the wall, as near to the point as the wall's ends allow.
    fn against(self, wall: &Wall, point: Vec2) -> Option<Self> {
        let play = wall.length() / 2.0 - self.half().x - CRACK;
        let along = wall.middle() + (point - wall.middle()).clamp_length_max(play.max(0.0));
        let (out, lift) = match self.spec.mount {
            Mount::Wall => (0.0, *self.spec.hang.get(&wall.kind)?),
            Mount::Floor | Mount::Flat => (self.half().y + CRACK, 0.0),
        };
        (play >= 0.0).then(|| Self { at: along + wall.normal * out, lift, yaw: wall.yaw(), ..self })
    }
}

pub(super) struct Furnisher<'a> {
    pub content: &'a Content,
    pub site: &'a mut Site,
    pub rng: &'a mut Pcg32,
    /// A prop is left out rather than put where it scores this much below its best spot.
    pub regret: f32,
}

impl<'a> Furnisher<'a> {
    /// Places `wanted` of the rule's prop, or up to `most` to complete a pair. Tells how many fitted.
    pub fn follow(&mut self, rule: &'a PropRule, wanted: i32, most: i32) -> i32 {
        let Some(piece) = self.piece(&rule.prop).filter(|_| wanted > 0) else { return 0 };
        let leaders = self.place_leaders(piece, rule, wanted as usize, most as usize);
        for leader in &leaders {
            for companion in rule.with.as_ref().unwrap_or(&piece.spec.with) {
                self.accompany(leader, companion);
            }
        }
        leaders.len() as i32
    }

    fn place_leaders(
        &mut self,
        mut piece: Piece<'a>,
        rule: &PropRule,
        wanted: usize,
        most: usize,
    ) -> Vec<Piece<'a>> {
        let rules = rule.placement.as_ref().unwrap_or(&piece.spec.placement);
        let spots = self.spots(piece.spec, rules);
        let ranking = rank(self.site, &spots, rules, self.regret, self.rng);
        // Single ones make up the number only when no more pairs fit.
        let pairs = rules.mirror.then(|| ranking.clone()).into_iter().flatten().map(|spot| (spot, true));
        let mut spacing = self.spacing(piece.kind, rules);
        let mut leaders = Vec::new();
        for (spot, paired) in pairs.chain(ranking.map(|spot| (spot, false))) {
            let Some(first) = self.pose(piece, spot, rules, &spacing) else { continue };
            let twin = paired.then(|| self.site.mirrored_spot(spot)).flatten();
            let twin = twin.and_then(|twin| self.pose(piece, twin, rules, &spacing));
            let twin = twin.filter(|twin| twin.shape().gap(first.shape()) >= 0.0);
            if (paired && (twin.is_none() || leaders.len() + 2 > most)) || !self.try_place(first) {
                continue;
            }
            for placed in [Some(first), twin.filter(|twin| self.try_place(*twin))].into_iter().flatten() {
                spacing.add(placed.at);
                leaders.push(placed);
            }
            if leaders.len() >= wanted {
                break;
            }
            piece.scale = self.scale(piece.spec);
        }
        leaders
    }

    /// A prop of this kind that has a size but no place yet.
    pub fn piece(&mut self, kind: &'a str) -> Option<Piece<'a>> {
        let spec = self.content.props.get(kind)?;
        Some(Piece { kind, spec, at: Vec2::ZERO, lift: 0.0, yaw: 0.0, scale: self.scale(spec) })
    }

    fn scale(&mut self, spec: &PropSpec) -> f32 {
        self.rng.roll(spec.scale) as f32 / 100.0
    }

    fn spots(&self, spec: &PropSpec, rules: &Placement) -> Vec<Spot> {
        match (rules.walls.is_empty(), spec.mount) {
            (false, _) => self.site.wall_spots(rules, |kind| rules.walls.contains(&kind)),
            (true, Mount::Wall) => self.site.wall_spots(rules, |kind| spec.hang.contains_key(&kind)),
            (true, Mount::Floor | Mount::Flat) => self.site.floor_spots(),
        }
    }

    fn spacing(&self, kind: &str, rules: &Placement) -> Spacing {
        let layout = &self.site.layout;
        let mut spacing = Spacing::new(layout, rules.apart);
        layout.props.iter().filter(|prop| prop.kind == kind).for_each(|prop| spacing.add(prop.at));
        spacing
    }

    /// How it would stand at this spot, if there is space for it and its margin.
    fn pose(&self, piece: Piece<'a>, spot: Spot, rules: &Placement, spacing: &Spacing) -> Option<Piece<'a>> {
        let (piece, margin) = match spot.wall {
            Some(wall) => (piece.against(&self.site.walls[usize::from(wall)], spot.at)?, 0.0),
            None => {
                let yaw = if spot.at.x > self.site.layout.entrance.x { -rules.yaw } else { rules.yaw };
                (Piece { at: spot.at, yaw, ..piece }, rules.margin)
            }
        };
        let has_space = || {
            let (shape, band) = (piece.shape(), piece.band());
            let band = if margin > 0.0 { Band { bottom: Band::RUG.bottom, ..band } } else { band };
            self.site.claims.is_free(Shape { half: shape.half + margin, ..shape }, band)
        };
        (spacing.allows(piece.at) && has_space()).then_some(piece)
    }

    /// Puts it in the room if it fits there and leaves the lanes whole.
    pub fn try_place(&mut self, piece: Piece) -> bool {
        let (site, shape) = (&mut *self.site, piece.shape());
        if !site.claims.is_free(shape, piece.band()) || piece.hides_any(&site.layout.traps) {
            return false;
        }
        // A chest is no use unless the lane in front of it is open, and stays so.
        let lanes = site.lanes.open();
        let front = lanes.cell(piece.at + facing(piece.yaw) * (piece.half().y + LANE + GRID_SLACK));
        let approach =
            (piece.spec.container == Container::Opens).then(|| Shape::disc(lanes.point(front), LANE));
        if (approach.is_some() && !lanes[front]) || (piece.blocks() && !site.lanes.admit(shape)) {
            return false;
        }
        if let Some(approach) = approach {
            site.claims.add(approach, Band::WALKWAY);
        }
        if piece.blocks() {
            site.qualities.add_cover(shape);
        }
        site.claims.add(shape, piece.band());
        let Piece { at, lift, scale, .. } = piece;
        let yaw = piece.yaw + (piece.spec.askew * (self.rng.share() * 2.0 - 1.0)).round();
        site.layout.props.push(Prop { kind: piece.kind.to_owned(), at, lift, yaw, scale, loot: 0 });
        true
    }
}
