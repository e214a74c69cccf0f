//! Rooms join by doors and never overlap.

use laststop_dungeon::{Atlas, Dungeon, Layout, Plot, generate};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{CONTENT, any_order, cases, kinds, order};

fn assert_apart(plots: &[Plot]) {
    for (index, plot) in plots.iter().enumerate() {
        assert!(plot.corridors().all(|corridor| corridor.gap(plot.bounds()) >= 0.0));
        for earlier in &plots[..index] {
            assert!(plot.bounds().gap(earlier.bounds()) >= 1.0, "room {index}");
            let touch_at_most = plot.floors().all(|own| earlier.floors().all(|other| own.gap(other) >= 0.0));
            assert!(touch_at_most, "passage {index}");
        }
    }
}

fn assert_joined(plot: &Plot, layout: &Layout, before: &Plot, exit: usize) {
    assert_eq!(plot.passage.last(), Some(&plot.to_plan(layout.entrance)));
    assert!(before.exits.get(exit).is_none_or(|door| *door == plot.passage[0]));
    let length: f32 = plot.passage.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    assert!(length <= 24.0, "a passage of {length}");
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_rooms_join_without_overlap(steps in prop::collection::vec((any_order(), 0..2_usize), 60)) {
        let (mut atlas, mut plots) = (Atlas::default(), Vec::new());
        for (order, exit) in steps {
            let layout = generate(&CONTENT, &order);
            let plot = atlas.join(&layout, exit).clone();
            plots.last().inspect(|before| assert_joined(&plot, &layout, before, exit));
            plots.push(plot);
        }
        assert_apart(&plots);
    }

    #[test]
    fn a_whole_dungeon_branches_and_ends_at_the_terminus(seed: u64) {
        let rooms = Dungeon::generate(&CONTENT, seed, 30, None).rooms;
        prop_assert_eq!(CONTENT.rooms.get(&rooms[29].layout.kind).unwrap().role, content::Role::Terminus);
        prop_assert!(rooms.len() > 30);
        for room in &rooms[1..] {
            let door = room.behind.unwrap();
            let before = &rooms[door.room];
            prop_assert!(door.exit < before.layout.exits.len());
            prop_assert_ne!(&room.layout.kind, &before.layout.kind);
            prop_assert_eq!(room.depth, before.depth + 1);
            assert_joined(&room.plot, &room.layout, &before.plot, door.exit);
        }
        assert_apart(&rooms.into_iter().map(|room| room.plot).collect::<Vec<_>>());
    }
}

#[test]
fn twelve_hours_of_rooms_stay_apart() {
    let layouts: Vec<_> =
        kinds().into_iter().zip(0..).map(|(kind, seed)| generate(&CONTENT, &order(kind, 0, seed))).collect();
    let (mut atlas, mut plots, mut rng) = (Atlas::default(), Vec::new(), Pcg32::seed_from_u64(1));
    for _ in 0..12 * 60 * 4 {
        plots.push(atlas.join(&layouts[rng.next_u32() as usize % layouts.len()], 0).clone());
    }
    assert_apart(&plots);
}
