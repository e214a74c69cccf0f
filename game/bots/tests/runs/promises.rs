//! What holds of every run, whoever plays and however the forecast jumps.

use content::Content;
use dungeon::Layer;
use glam::vec2;
use laststop_bots::Skill;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use world::{Action, Body, Controls, Dice, Event, Input, Scene, Space, Stance, Standing, Stick, World};

use crate::run::Run;

/// A trip whose end moves, with a player who may be any bot or a thumb that flails.
#[derive(Clone, Debug)]
struct Story {
    seed: u64,
    skill: Option<Skill>,
    length: u32,
    /// At each of these seconds the time left becomes the second figure.
    jumps: Vec<(u32, u32)>,
    /// The thumb is lifted from this second, for this long.
    away: (u32, u32),
}

fn stories() -> impl Strategy<Value = Story> {
    let skill = prop::option::weighted(0.8, prop::sample::select(Skill::ALL.to_vec()));
    let jumps = prop::collection::vec((0..300u32, 0..320u32), 0..5);
    (any::<u64>(), skill, 20..300u32, jumps, (0..300u32, 0..60u32))
        .prop_map(|(seed, skill, length, jumps, away)| Story { seed, skill, length, jumps, away })
}

fn flail(dice: &mut Dice) -> Controls {
    let stick = Stick::new(vec2(dice.between(-1.0, 1.0), dice.between(-1.4, 0.6)));
    let actions = [Action::Dash(stick), Action::Choose(dice.roll() as u8 - 1), Action::Pass];
    let action = dice.pick(actions.into_iter()).filter(|_| dice.chance(0.05));
    Controls { stick: Some(stick).filter(|_| dice.chance(0.95)), action }
}

impl Story {
    /// Plays it to its end, showing `watch` each input, the scene before it, and the run after.
    fn play(&self, mut watch: impl FnMut(&Input, &Scene, &Run, &[Event])) -> Run {
        let mut run = Run::new(self.seed, self.skill.unwrap_or(Skill::Idle), self.length);
        let mut dice = Dice::new(self.seed, "flailing");
        while run.scene().ending.is_none() {
            let clock = run.clock();
            assert!(clock <= run.end + 10, "the run is not over 10 s after arrival");
            if let Some((_, left)) = self.jumps.iter().find(|jump| jump.0 == clock && clock < run.end) {
                run.end = clock + left;
            }
            let input = match self.skill {
                _ if (self.away.0..self.away.0 + self.away.1).contains(&clock) => {
                    run.input(Controls::default())
                }
                Some(_) => run.bot_input(),
                None => run.input(flail(&mut dice)),
            };
            let before = run.scene().clone();
            let events = run.tick(input);
            watch(&input, &before, &run, &events);
        }
        run
    }
}

fn assert_nothing_seen_has_changed(before: &Scene, after: &Scene, events: &[Event]) {
    assert!(after.finale.health <= before.finale.health, "the boss's health rose");
    if after.room.number != before.room.number {
        let mut ways = before.room.doors.iter().filter_map(|door| door.way.as_ref());
        assert!(ways.any(|way| way.layout == after.room.layout && way.booking == after.room.booking));
        assert_ne!(after.room.layout.kind, before.room.layout.kind, "a room type follows itself");
        return;
    }
    assert!(std::sync::Arc::ptr_eq(&before.room.layout, &after.room.layout));
    for (was, is) in before.room.doors.iter().zip(&after.room.doors).filter(|(was, _)| was.way.is_some()) {
        assert_eq!(was.way.as_ref().map(|way| way.booking), is.way.as_ref().map(|way| way.booking));
    }
    for was in &before.monsters {
        let told: i32 = events
            .iter()
            .map(|event| match *event {
                Event::Hit { who, damage, .. } if who == was.id => -damage,
                Event::Mended { who, amount, .. } if who == was.id => amount,
                _ => 0,
            })
            .sum();
        let is_boss = before.boss() == Some(was);
        match after.monster(was.id) {
            Some(is) => {
                assert_eq!(is.attributes.health, was.attributes.health);
                // What hits the boss's armour is told too, and leaves its own health alone.
                assert!(
                    is.health == was.health + told
                        || (is_boss && (was.health + told..=was.health).contains(&is.health))
                );
            }
            None => {
                let went = |event: &Event| matches!(*event, Event::Kill { who, .. } | Event::Bolted { who, .. } if who == was.id);
                assert!(is_boss || events.iter().any(went), "a monster vanished untold");
            }
        }
    }
    for was in &before.telegraphs {
        if let Some(is) = after.telegraphs.iter().find(|mark| mark.id == was.id) {
            assert_eq!((is.shape, is.timer.length), (was.shape, was.timer.length));
        }
    }
}

fn assert_all_stand_clear(content: &Content, scene: &Scene) {
    let terrain = Space::new(content, &scene.room).terrain;
    // However large a body is drawn, it passes between things as one of half a tile.
    let is_clear = |layer, body: Body| terrain.clearance(layer, body.at) > body.radius.min(0.5) - 0.05;
    let hero = &scene.hero;
    assert!(matches!(hero.stance, Stance::Leaping { .. }) || is_clear(Layer::Ground, hero.body), "{hero:?}");
    for monster in &scene.monsters {
        let layer = match monster.standing {
            Standing::Boss => Layer::Walls,
            _ if content.monsters[monster.kind].flies => Layer::Air,
            _ => Layer::Ground,
        };
        assert!(monster.is_attacking() || is_clear(layer, monster.body), "{monster:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None,
        max_shrink_iters: 32, ..ProptestConfig::default() })]

    #[test]
    fn what_was_seen_never_changes(story in stories()) {
        story.play(|_, before, run, events| assert_nothing_seen_has_changed(before, run.scene(), events));
    }

    #[test]
    fn every_run_ends_once_and_never_before_arrival(story in stories()) {
        let run = story.play(|_, _, _, _| {});
        let ends = run.when(|event| matches!(event, Event::End { .. }));
        prop_assert!(matches!(ends[..], [end] if (run.end..=run.end + 10).contains(&end)), "{ends:?}");
    }

    #[test]
    fn nobody_stands_in_a_wall_or_a_prop(story in stories()) {
        story.play(|_, _, run, _| {
            if run.ticks % 45 == 0 {
                assert_all_stand_clear(&run.rules.content, run.scene());
            }
        });
    }

    #[test]
    fn a_restored_snapshot_plays_on_as_the_unbroken_run(story in stories(), cut in 0..600u32) {
        let mut twin: Option<World> = None;
        let run = story.play(|input, _, run, events| {
            if let Some(twin) = &mut twin {
                let mut twin_events = Vec::new();
                twin.tick(&run.rules, input, &mut twin_events);
                assert_eq!(twin_events, events);
            }
            if run.ticks % 700 == cut || twin.is_none() {
                twin = Some(World::restore(&run.rules, &twin.as_ref().unwrap_or(&run.world).snapshot()).unwrap());
            }
        });
        prop_assert_eq!(twin.unwrap().state_hash(), run.world.state_hash());
    }
}
