//! A dungeon drawn from above, as SVG. One unit is one tile; pointing at a thing shows its name.

use content::{Content, Mount, PropSpec};
use dungeon::{DOORWAY, Dungeon, Layout, Prop, Room, Shape};
use glam::{Vec2, vec2};
use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};

const PIXELS_PER_TILE: f32 = 16.0;
const BORDER: f32 = 3.0;
const WALL_THICKNESS: f32 = 0.4;
/// What each entry of the legend takes up.
const LEGEND_ENTRY: Vec2 = vec2(8.0, 1.6);

const VOID: u32 = 0x1B1740;
const WALL: u32 = 0x5D58A3;
const PASSAGE: u32 = 0xBDB8EC;
const WRITING: u32 = 0xFFF3D6;

const DOOR: u32 = 0x62D9FF;
const REWARD: u32 = 0xFFFFFF;
const TALL: u32 = 0x4A2A1C;
const LOW: u32 = 0xC47638;
const LOOT: u32 = 0xFFC22E;
const DRESSING: u32 = 0x2FAE62;
const HUNG: u32 = 0xFF8A1F;
const RUG: u32 = 0x7FA8F0;
const TRAP: u32 = 0x8F4FF0;
const FIRST_WAVE: u32 = 0xFF2E45;
const LATER_WAVE: u32 = 0xFF9A8F;
const LEGEND: [(u32, &str); 11] = [
    (DOOR, "door"),
    (REWARD, "reward"),
    (TALL, "tall prop"),
    (LOW, "low prop"),
    (LOOT, "holds loot"),
    (DRESSING, "dressing"),
    (HUNG, "on the wall"),
    (RUG, "rug"),
    (TRAP, "trap"),
    (FIRST_WAVE, "first wave"),
    (LATER_WAVE, "later wave"),
];

pub fn draw(content: &Content, dungeon: &Dungeon) -> Document {
    let floors = || dungeon.rooms.iter().flat_map(|room| room.plot.floors());
    let min = floors().map(Shape::min).fold(Vec2::ZERO, Vec2::min) - BORDER - LEGEND_ENTRY * Vec2::X;
    let max = floors().map(Shape::max).fold(Vec2::ZERO, Vec2::max) + BORDER;
    let size = (max - min).max(LEGEND_ENTRY * vec2(1.0, LEGEND.len() as f32 + 2.0));

    let mut plan = Document::new()
        .set("viewBox", (min.x, min.y, size.x, size.y))
        .set("width", size.x * PIXELS_PER_TILE)
        .set("height", size.y * PIXELS_PER_TILE)
        .set("font-family", "sans-serif")
        .add(fill(Shape::between(min, min + size), VOID));
    plan = floors().fold(plan, |plan, floor| plan.add(fill(floor.grown(WALL_THICKNESS), WALL)));
    let corridors = dungeon.rooms.iter().flat_map(|room| room.plot.corridors());
    plan = corridors.fold(plan, |plan, corridor| plan.add(fill(corridor, PASSAGE)));
    plan = dungeon.rooms.iter().fold(plan, |plan, room| plan.add(draw_room(content, room)).add(label(room)));
    plan.add(legend(min + LEGEND_ENTRY.y))
}

fn draw_room(content: &Content, Room { plot, layout, .. }: &Room) -> Group {
    let (origin, right, down) = (plot.origin, plot.heading.perp(), -plot.heading);
    let frame = format!("matrix({} {} {} {} {} {})", right.x, right.y, down.x, down.y, origin.x, origin.y);
    let paving = content.rooms.get(&layout.kind).map_or(PASSAGE, |room| room.look.floor[0]);
    let floor = fill(Shape::between(Vec2::ZERO, plot.size), paving);
    let cuts = layout.cuts.iter().map(|cut| fill(cut.shape(), WALL));
    let doors = layout.exits.iter().chain([&layout.entrance]);
    let doors = doors.map(|door| fill(Shape::block(*door, vec2(DOORWAY, WALL_THICKNESS * 2.0)), DOOR));
    let reward = fill(Shape::disc(layout.centre, 0.3), REWARD);
    let parts = [floor].into_iter().chain(cuts).chain(doors).chain([reward]).chain(contents(content, layout));
    parts.fold(Group::new().set("transform", frame), Group::add)
}

fn contents(content: &Content, layout: &Layout) -> Vec<Rectangle> {
    let named = |name: &str, shape, colour| {
        fill(shape, colour).set("stroke", hex(VOID)).set("stroke-width", 0.05).add(Title::new(name))
    };
    let mut props: Vec<_> =
        layout.props.iter().filter_map(|prop| Some((prop, content.props.get(&prop.kind)?))).collect();
    props.sort_by_key(|(_, spec)| spec.mount != Mount::Flat);
    let props =
        props.into_iter().map(|(prop, spec)| named(&prop.kind, prop.shape(spec), prop_colour(prop, spec)));
    let traps = layout.traps.iter().map(|trap| named(&trap.kind, trap.shape(), TRAP));
    let monsters = layout.spawns.iter().rev().filter_map(|spawn| {
        let body = Shape::disc(spawn.at, content.monsters.get(&spawn.kind)?.radius);
        Some(named(&spawn.kind, body, if spawn.wave == 0 { FIRST_WAVE } else { LATER_WAVE }))
    });
    traps.chain(props).chain(monsters).collect()
}

fn prop_colour(prop: &Prop, spec: &PropSpec) -> u32 {
    match spec.mount {
        Mount::Wall => HUNG,
        Mount::Flat => RUG,
        Mount::Floor if prop.loot > 0 => LOOT,
        Mount::Floor if spec.tall => TALL,
        Mount::Floor if spec.solid => LOW,
        Mount::Floor => DRESSING,
    }
}

fn label(room: &Room) -> Text {
    let name = format!("{} {}", room.depth + 1, room.layout.kind);
    write(&name, room.plot.bounds().min() - Vec2::Y * (WALL_THICKNESS + 0.3))
}

fn legend(corner: Vec2) -> Group {
    LEGEND.into_iter().enumerate().fold(Group::new(), |legend, (row, (colour, name))| {
        let at = corner + Vec2::Y * LEGEND_ENTRY.y * row as f32;
        legend.add(fill(Shape::block(at, Vec2::ONE), colour)).add(write(name, at + vec2(1.0, 0.35)))
    })
}

fn write(words: &str, at: Vec2) -> Text {
    let text = Text::new(words).set("x", at.x).set("y", at.y).set("font-size", 1).set("fill", hex(WRITING));
    text.set("stroke", hex(VOID)).set("stroke-width", 0.3).set("paint-order", "stroke")
}

fn fill(shape: Shape, colour: u32) -> Rectangle {
    let (corner, size) = (shape.min(), shape.max() - shape.min());
    let outline = Rectangle::new().set("x", corner.x).set("y", corner.y).set("rx", shape.radius);
    outline.set("width", size.x).set("height", size.y).set("fill", hex(colour))
}

fn hex(colour: u32) -> String {
    format!("#{colour:06X}")
}
