//! Moving, seeing and finding the way in generated rooms.

use glam::{Vec2, ivec2, vec2};
use laststop_dungeon::{BODY, Layer, Layout, Routes, Shape, Terrain, generate};
use proptest::prelude::*;

use crate::{CONTENT, any_order, cases, order, props};

fn any_layer() -> impl Strategy<Value = Layer> {
    prop::sample::select(vec![Layer::Ground, Layer::Ground, Layer::Air, Layer::Walls])
}

/// As shares of a room's size.
fn points(count: usize) -> impl Strategy<Value = Vec<Vec2>> {
    prop::collection::vec((0.0..1.0_f32, 0.0..1.0_f32).prop_map(Vec2::from), count)
}

/// By looking at every obstacle.
fn true_clearance(layout: &Layout, layer: Layer, point: Vec2) -> f32 {
    let stopping = props(layout).filter(|(prop, spec)| match layer {
        Layer::Ground => spec.solid && prop.lift == 0.0,
        Layer::Air => spec.tall,
        Layer::Walls => false,
    });
    let shapes =
        stopping.map(|(prop, spec)| prop.shape(spec)).chain(layout.cuts.iter().map(|cut| cut.shape()));
    let to_edge = point.min(layout.size.as_vec2() - point).min_element();
    shapes.map(|shape| shape.distance(point)).fold(to_edge, f32::min)
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn clearance_is_exact(order in any_order(), layer in any_layer(), points in points(50)) {
        let layout = generate(&CONTENT, &order);
        let terrain = Terrain::new(&CONTENT, &layout, &[]);
        for point in points.into_iter().map(|share| share * layout.size.as_vec2()) {
            prop_assert!((terrain.clearance(layer, point) - true_clearance(&layout, layer, point)).abs() < 1e-4);
        }
    }

    #[test]
    fn a_sliding_body_never_enters_anything(order in any_order(), radius in 0.3..BODY, pushes in points(100)) {
        let layout = generate(&CONTENT, &order);
        let terrain = Terrain::new(&CONTENT, &layout, &[]);
        let mut at = layout.start();
        for step in pushes.into_iter().map(|share| (share - 0.5) * 6.0) {
            let next = terrain.slide(Layer::Ground, at, step, radius);
            prop_assert!(terrain.clearance(Layer::Ground, next) > radius - 0.01);
            prop_assert!(next.distance(at) < step.length() + 0.05);
            at = next;
        }
    }

    #[test]
    fn reach_stops_at_the_first_obstacle(order in any_order(), layer in any_layer(), radius in 0.1..BODY, aims in points(10)) {
        let layout = generate(&CONTENT, &order);
        let (terrain, from) = (Terrain::new(&CONTENT, &layout, &[]), layout.centre);
        for to in aims.into_iter().map(|share| share * layout.size.as_vec2()) {
            let reach = terrain.reach(layer, from, to, radius);
            let clearance = |tiles: f32| terrain.clearance(layer, from + (to - from).normalize() * tiles);
            prop_assert!((0..=50).all(|step| clearance(reach * step as f32 / 50.0) > radius - 0.03));
            prop_assert!(terrain.is_clear(layer, from, to, radius) || clearance(reach) < radius + 0.1);
        }
    }

    #[test]
    fn routes_lead_a_body_from_anywhere_to_anywhere(order in any_order(), layer in any_layer(), radius in 0.3..=BODY, ends in points(8)) {
        const STEP: f32 = 0.1;
        let layout = generate(&CONTENT, &order);
        let terrain = Terrain::new(&CONTENT, &layout, &[]);
        let mut at = layout.start();
        for goal in ends.into_iter().map(|share| terrain.nearest_open(layer, share * layout.size.as_vec2(), radius)) {
            prop_assert!(terrain.clearance(layer, goal) > radius - 0.01);
            let (routes, from) = (Routes::to(&terrain, layer, goal), at);
            let distance = routes.distance(at);
            prop_assert!(distance > at.distance(goal) * 0.97);
            for _ in 0..((distance * 1.25 + 1.0) / STEP) as u32 {
                if at.distance(goal) > STEP {
                    at = terrain.slide(layer, at, routes.direction(at) * STEP, radius);
                }
            }
            prop_assert!(at.distance(goal) < 0.3, "from {from}, stuck at {at} on the way to {goal}");
        }
    }

    #[test]
    fn walls_enclose_exactly_the_floor(order in any_order()) {
        let layout = generate(&CONTENT, &order);
        let walls = layout.walls();
        for tile in (0..layout.size.y).flat_map(|y| (0..layout.size.x).map(move |x| ivec2(x, y))) {
            for side in [ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)] {
                let edge = tile.as_vec2() + 0.5 - side.as_vec2() / 2.0;
                let facing = walls.iter().filter(|wall| wall.normal == side.as_vec2());
                let count = facing.filter(|wall| Shape::between(wall.from, wall.to).distance(edge) <= 0.0).count();
                prop_assert_eq!(count, usize::from(layout.is_floor(tile) && !layout.is_floor(tile - side)));
            }
        }
    }
}

#[test]
fn a_smashed_prop_frees_its_floor() {
    let layout = generate(&CONTENT, &order(CONTENT.rooms.id("cellar").unwrap(), 0, 1));
    let index = layout.props.iter().position(|prop| prop.loot > 0).unwrap();
    let clearance =
        |gone: &[u16]| Terrain::new(&CONTENT, &layout, gone).clearance(Layer::Ground, layout.props[index].at);
    assert!(clearance(&[]) < 0.0 && clearance(&[index as u16]) > 0.0);
}

#[test]
fn a_body_glides_along_a_wall_and_shrugs_off_nonsense() {
    let layout = generate(&CONTENT, &order(CONTENT.rooms.id("terminus").unwrap(), 0, 1));
    let (terrain, from) = (Terrain::new(&CONTENT, &layout, &[]), vec2(5.0, 0.5));
    assert!(terrain.slide(Layer::Ground, from, vec2(1.0, -1.0), 0.5).abs_diff_eq(vec2(6.0, 0.5), 0.01));
    assert!(terrain.slide(Layer::Ground, from, Vec2::Y * 1e9, 0.5).abs_diff_eq(vec2(5.0, 18.5), 0.01));
    assert_eq!(terrain.slide(Layer::Ground, from, Vec2::NAN, 0.5), from);
    assert!(!terrain.is_clear(Layer::Air, from, Vec2::NAN, 0.1));
    for lost in [vec2(-40.0, 90.0), Vec2::NAN] {
        assert!(terrain.clearance(Layer::Walls, terrain.nearest_open(Layer::Walls, lost, 1.6)) > 1.59);
    }
}
