//! Plays the real game, by the expert bot, over a ride's forecasts.

use bots::{Bot, Skill};
use trip::{Approach, Outlook};
use world::{Event, Input, Rules, Setup, TICKS_A_SECOND, World};

/// Play begins so many seconds before the forecast first comes as near as the second figure.
/// The rest of the ride has no say in when the boss falls.
const WARM_UP: usize = 20;
const NEAR: u32 = 120;
const SHORTEST_FIGHT: f64 = 20.0;

/// How one ride ended. Times are seconds after the arrival, so that early is negative.
#[derive(Default)]
pub struct Finale {
    pub fall: Option<f64>,
    /// The seconds for which the boss was on stage in the minute before it fell.
    pub fight: f64,
    pub flights: u32,
    pub over: Option<f64>,
    pub alerts: Vec<f64>,
}

impl Finale {
    /// `outlooks` holds one for each second.
    pub fn play(rules: &Rules, outlooks: &[Outlook], arrival: usize) -> Self {
        let relative = |second: usize| second as f64 - arrival as f64;
        let is_alert = |&second: &usize| outlooks[second].alerts > outlooks[second - 1].alerts;
        let mut finale = Self {
            over: outlooks.iter().position(|outlook| outlook.approach == Approach::Arrived).map(relative),
            alerts: (1..outlooks.len()).filter(is_alert).map(relative).collect(),
            ..Self::default()
        };
        let near = outlooks.iter().position(|outlook| outlook.forecast.early <= NEAR);
        let start = near.unwrap_or(outlooks.len()).saturating_sub(WARM_UP);
        finale.fight_out(rules, &outlooks[start..], relative(start), arrival as u64);
        finale
    }

    fn fight_out(&mut self, rules: &Rules, outlooks: &[Outlook], start: f64, seed: u64) {
        let (mut world, mut bot) = (World::new(rules, &Setup::new(seed)), Bot::new(Skill::Expert, seed));
        let (mut events, mut visits) = (Vec::new(), Vec::new());
        let mut entered = start;
        for tick in 0..outlooks.len() as u32 * TICKS_A_SECOND {
            let (clock, now) = (tick / TICKS_A_SECOND, start + f64::from(tick) / f64::from(TICKS_A_SECOND));
            let trip = ride::status(&outlooks[clock as usize], clock);
            world.tick(rules, &Input { controls: bot.play(rules, world.scene()), trip }, &mut events);
            for event in events.drain(..) {
                match event {
                    Event::BossEnters { .. } => entered = now,
                    Event::BossLeaves { .. } => {
                        visits.push((entered, now));
                        self.flights += 1;
                    }
                    Event::BossFalls { .. } => {
                        visits.push((entered, now));
                        let lately = |(from, to): &(f64, f64)| (to - from.max(now - 60.0)).max(0.0);
                        (self.fall, self.fight) = (Some(now), visits.iter().map(lately).sum());
                        return;
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn fell_within(&self, earliest: f64, latest: f64) -> bool {
        self.fall.is_some_and(|fall| (earliest..=latest).contains(&fall))
    }

    /// The boss fell in the last minute, after a real fight.
    pub fn is_on_time(&self) -> bool {
        self.fell_within(-60.0, 0.0) && self.fight >= SHORTEST_FIGHT
    }
}
