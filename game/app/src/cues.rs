//! What is heard and felt of the world's events.

use content::{ContentError, Pack};
use ride::{Buzz, Platform};
use sound::{Cue, Sounds};
use world::{Event, Feat, Loot, Quality, QuestEvent, Scene, Weapon};

/// A hit that takes this share of the hero's health is felt.
const HEAVY_HIT: f32 = 0.12;

pub struct Speaker {
    sounds: Sounds,
    pub is_on: bool,
    was_charging: bool,
}

impl Speaker {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        Ok(Self { sounds: Sounds::load(pack)?, is_on: true, was_charging: false })
    }

    pub fn play(&mut self, cue: Cue, platform: &mut dyn Platform) {
        if self.is_on
            && let Some(clip) = self.sounds.cue(cue, platform.clock())
        {
            platform.play(clip, 1.0);
        }
    }

    pub fn alert(&mut self, platform: &mut dyn Platform) {
        self.play(Cue::Alert, platform);
        platform.vibrate(Buzz::Alert);
    }

    pub fn tick(&mut self, scene: &Scene, events: &[Event], platform: &mut dyn Platform) {
        // The first of the charge is silent, or every change of direction would hum.
        let is_charging = scene.hero.charge > 0.3 && scene.hero.target.is_some();
        if is_charging && !self.was_charging {
            self.play(Cue::HeavyCharge, platform);
        }
        self.was_charging = is_charging;
        for event in events {
            if let Some(cue) = cue(event) {
                self.play(cue, platform);
            }
            if let Some(buzz) = buzz(event, scene) {
                platform.vibrate(buzz);
            }
        }
    }
}

fn cue(event: &Event) -> Option<Cue> {
    Some(match *event {
        Event::Attack { weapon: Weapon::Bolt, .. } => Cue::Bolt,
        Event::Attack { weapon: Weapon::Heavy, .. } => Cue::HeavyShot,
        Event::Attack { weapon: Weapon::Sword, .. } | Event::Swept { .. } => Cue::Slash,
        Event::Dash { .. } | Event::Leap => Cue::Dash,
        Event::Feat { kind: Feat::Secret, .. } | Event::PuzzleSolved => Cue::Solved,
        Event::Feat { .. } => Cue::Feat,
        Event::Hurt { .. } => Cue::Hurt,
        Event::Down { .. } => Cue::Down,
        Event::Hit { weapon: Weapon::Fire | Weapon::LastBlow, .. } => return None,
        Event::Hit { quality: Quality::Plain, .. } => Cue::Hit,
        Event::Hit { quality: Quality::Critical, .. } => Cue::Critical,
        Event::Hit { .. } | Event::RoundBegins => Cue::Shield,
        Event::Kill { .. } => Cue::Kill,
        Event::Telegraph { .. } => Cue::Telegraph,
        Event::Burst { .. } | Event::Up | Event::RoundEnds { won: true } => Cue::Blast,
        Event::Trapped { .. } => Cue::Trap,
        Event::Smashed { .. } => Cue::Smash,
        Event::DoorsOpen => Cue::Door,
        Event::Pickup { loot: Loot::Coin(_) | Loot::Gem(_), .. } => Cue::Coin,
        Event::Pickup { loot: Loot::Chest(_), .. } | Event::Offer => Cue::Chest,
        Event::Pickup { loot: Loot::Heart | Loot::Shrine, .. } => Cue::Heart,
        Event::Pickup { loot: Loot::Buff(_), .. } => Cue::Buff,
        Event::Popped => Cue::Pop,
        Event::Boost { .. } => Cue::Boost,
        Event::Robbed { .. } => Cue::Robbed,
        Event::Chapter { .. } => Cue::Chapter,
        Event::Ambush => Cue::Ambush,
        Event::PuzzleMiss { .. } | Event::DareLost => Cue::Miss,
        Event::HazardWarns => Cue::HazardWarning,
        Event::HazardStrikes => Cue::Hazard,
        Event::Ware { .. } => Cue::Till,
        Event::Quest(QuestEvent::Visit | QuestEvent::Ally { .. }) => Cue::Visit,
        Event::Quest(QuestEvent::Talk | QuestEvent::Tale { .. }) => Cue::Talk,
        Event::Quest(QuestEvent::Taken(_)) => Cue::Stamp,
        Event::Quest(QuestEvent::Progress { .. }) => Cue::Feat,
        Event::Quest(QuestEvent::Setback { .. }) => Cue::Miss,
        Event::Quest(QuestEvent::Help { .. }) => Cue::Buff,
        Event::Quest(QuestEvent::Done(_)) => Cue::Solved,
        Event::Choice { .. } => Cue::Upgrade,
        Event::BossEnters { .. } | Event::BossPhase { .. } | Event::BossLeaves { .. } => Cue::BossWhistle,
        Event::BossLaidOpen => Cue::LaidOpen,
        Event::BossFalls { .. } => Cue::LastBlow,
        _ => return None,
    })
}

fn buzz(event: &Event, scene: &Scene) -> Option<Buzz> {
    match *event {
        Event::Hurt { damage, .. } if damage as f32 >= HEAVY_HIT * scene.hero.attributes.health as f32 => {
            Some(Buzz::Heavy)
        }
        Event::Down { .. } | Event::BossFalls { .. } => Some(Buzz::Heavy),
        Event::BossLaidOpen => Some(Buzz::Light),
        _ => None,
    }
}
