//! The generator's guarantees, tested on the built-in content.

mod atlas;
mod catalogue;
mod faults;
mod orders;
mod rooms;
mod space;

use std::sync::LazyLock;

use content::{Content, Id, PropSpec, RoomSpec};
use laststop_dungeon::{Layout, Order, Prop};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::built_in().unwrap());

fn kinds() -> Vec<Id<RoomSpec>> {
    CONTENT.rooms.iter().map(|(id, _)| id).collect()
}

fn order(kind: Id<RoomSpec>, depth: u32, seed: u64) -> Order {
    Order { kind, depth, strength: 1.0, waves: 2, exits: 1, seed }
}

fn any_order() -> impl Strategy<Value = Order> {
    let depths = prop_oneof![0..10_u32, 0..300_u32];
    (prop::sample::select(kinds()), depths, 0.8..1.25_f32, 0..4_u8, 0..3_u8, any::<u64>()).prop_map(
        |(kind, depth, strength, waves, exits, seed)| Order { kind, depth, strength, waves, exits, seed },
    )
}

/// The same cases on every run. `THOROUGH=50` tries fifty times as many.
fn cases(count: u32) -> ProptestConfig {
    let factor = std::env::var("THOROUGH").map_or(1, |factor| factor.parse().unwrap());
    ProptestConfig {
        cases: count * factor,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

fn props(layout: &Layout) -> impl Iterator<Item = (&Prop, &'static PropSpec)> + Clone {
    layout.props.iter().map(|prop| (prop, CONTENT.props.get(&prop.kind).unwrap()))
}
