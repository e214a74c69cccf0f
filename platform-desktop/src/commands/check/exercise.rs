//! A bot plays each item of content for a moment, on a stage that nobody sees.

use bots::{Bot, Skill};
use canvas::{Canvas, Viewport};
use content::ContentError;
use stage::{Camera, Framing, Stage};
use world::{Event, Input, Rules, Subject, TICK, TICKS_A_SECOND, TripStatus, World};

const SEED: u64 = 1;
/// A trip that is too long for the boss to come.
const LONG_TRIP: u32 = 1200;
/// One with a duel, a stand-off and a last blow in it, and the most that a run goes on after its trip.
const BOSS_TRIP: u32 = 70;
const OVERTIME: u32 = 11;
const TICKS_A_PICTURE: u32 = 15;

/// Returns the seconds that were played.
pub fn all(rules: &Rules) -> Result<usize, ContentError> {
    let mut stage = Stage::new(&rules.content)?;
    Subject::all(&rules.content).into_iter().map(|subject| play(rules, subject, &mut stage)).sum()
}

fn play(rules: &Rules, subject: Subject, stage: &mut Stage) -> Result<usize, ContentError> {
    let (trip, seconds) = match subject {
        Subject::Boss(_) => (BOSS_TRIP, BOSS_TRIP + OVERTIME),
        Subject::Monster(_) => (LONG_TRIP, 20),
        _ => (LONG_TRIP, 6),
    };
    let (mut world, mut bot) = (World::trial(rules, subject, SEED), Bot::new(Skill::Casual, SEED));
    let (mut canvas, view) = (Canvas::default(), Viewport::default());
    let dt = TICK * TICKS_A_PICTURE as f32;
    let framing =
        Framing { free: view.whole(), dt, between: 1.0, camera: Camera::Overhead, shake: true, calm: false };
    let (mut events, mut has_shown_itself) = (Vec::new(), false);
    bot.dawdle(trip == LONG_TRIP);
    stage.forget_ride();
    for tick in 0..seconds * TICKS_A_SECOND {
        let controls = bot.play(rules, world.scene());
        events.clear();
        world.tick(
            rules,
            &Input { controls, trip: TripStatus::timer(tick / TICKS_A_SECOND, trip) },
            &mut events,
        );
        stage.observe(&rules.content, world.scene(), &events);
        if tick % TICKS_A_PICTURE == 0 {
            canvas.begin(view);
            stage.show_ride(&rules.content, world.scene(), &framing, &mut canvas);
        }
        has_shown_itself |= match subject {
            Subject::Boss(id) => events.contains(&Event::BossEnters { kind: id }),
            Subject::Monster(id) => world.scene().monsters.iter().any(|monster| monster.kind == id),
            _ => true,
        };
    }
    let fault = |cause| Err(ContentError::new(&subject.path(&rules.content), cause));
    match rules.take_script_fault() {
        Some(in_script) => Err(in_script),
        None if !has_shown_itself => fault("it never came on when it was played"),
        None if trip == BOSS_TRIP && world.scene().ending.is_none() => {
            fault("a ride to this boss did not end")
        }
        None => Ok(seconds as usize),
    }
}
