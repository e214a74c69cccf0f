//! The frames of rides and of menus.

use std::rc::Rc;

use app::Command;
use bots::Skill;
use ride::{FakePlatform, Options, Session, Wishes};
use trip::{Goal, Plan};
use world::{HEAT_LEVELS, Rules};

use super::handset::{Frames, Handset};

/// Long enough for a full build to meet a boss.
const HARD_RIDE_MINUTES: &str = "6";

/// With a bot in the seat, and saves going to memory.
pub fn begin(rules: &Rc<Rules>, seed: u64, plan: Plan, wishes: Wishes) -> (Session, FakePlatform) {
    let mut platform = FakePlatform::default();
    let options =
        Options { seed: Some(seed), pilot: Some(Skill::Casual.into()), wishes, ..Options::default() };
    let mut session = Session::open(Rc::clone(rules), options, &mut platform);
    session.start(plan, &mut platform);
    (session, platform)
}

pub fn is_under_way(session: &Session) -> bool {
    session.ride().is_some_and(|ride| ride.ending().is_none())
}

pub fn ride(rules: &Rc<Rules>, seed: u64, plan: Plan, wishes: Wishes) -> anyhow::Result<Frames> {
    let (session, platform) = begin(rules, seed, plan, wishes);
    let mut handset = Handset::new(session, platform)?;
    while is_under_way(handset.app.session()) {
        handset.frame(None);
    }
    Ok(handset.frames)
}

/// One against each boss, at the highest heat, with the heroes taking turns.
pub fn hard_rides(rules: &Rc<Rules>, seed: u64) -> anyhow::Result<Vec<Frames>> {
    let (heroes, monsters) = (&rules.content.heroes, &rules.content.monsters);
    let bosses =
        monsters.iter().filter(|(_, spec)| spec.boss.is_some()).map(|(id, _)| monsters.name(id).to_owned());
    let heroes = heroes.iter().cycle().map(|(id, _)| heroes.name(id).to_owned());
    let plan = Plan::from(Goal::Minutes(HARD_RIDE_MINUTES.parse()?));
    let hard_ride = |(seed, (boss, hero))| {
        ride(
            rules,
            seed,
            plan.clone(),
            Wishes { hero: Some(hero), heat: Some(HEAT_LEVELS - 1), boss: Some(boss) },
        )
    };
    (seed..).zip(bosses.zip(heroes)).map(hard_ride).collect()
}

/// Of every sheet that can be opened from the start screen, or from another such.
pub fn menus(rules: &Rc<Rules>) -> anyhow::Result<Frames> {
    let mut handset = Handset::on_start_screen(rules)?;
    handset.frame(None);
    handset.frames = Frames::default();
    browse(&mut handset, &mut Vec::new())?;
    Ok(handset.frames)
}

fn browse(handset: &mut Handset, seen: &mut Vec<Command>) -> anyhow::Result<()> {
    loop {
        handset.settle();
        let mut commands = handset.app.controls().iter().map(|control| control.0);
        let is_new = |command: &Command| {
            matches!(command, Command::Open(_) | Command::Tab(_)) && !seen.contains(command)
        };
        let Some(next) = commands.find(is_new) else { return Ok(()) };
        seen.push(next);
        handset.tap(next)?;
        if matches!(next, Command::Open(_)) {
            browse(handset, seen)?;
            // Some sheets have taken the place of the one that opened them.
            if handset.app.controls().iter().any(|control| control.0 == Command::Back) {
                handset.tap(Command::Back)?;
            }
        }
    }
}
