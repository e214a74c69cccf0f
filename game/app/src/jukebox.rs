//! Keeps the speaker supplied with music, unless the player is listening to something else.

use std::time::Duration;

use content::{Content, ContentError, Pack};
use ride::Platform;
use sound::{Band, Direction, SAMPLE_RATE, Tension};
use world::{Act, Scene, Standing};

/// In samples: enough to outlast the slowest frames, and little enough to follow the game.
const LEAD: usize = SAMPLE_RATE as usize * 3 / 10;
const SMALLEST_SLICE: usize = 1024;
/// Keeps any one frame short, and still keeps up at eight frames a second.
const LARGEST_SLICE: usize = 6144;
const LISTEN_EVERY: Duration = Duration::from_secs(2);
/// The get-off warning is heard alone.
const HUSH_FOR_ALERT: Duration = Duration::from_secs(4);

const HOME_PIECE: &str = "home";
const BOSS_PIECE: &str = "boss";
const CROWD: usize = 6;
/// As a share of full health.
const NEARLY_DOWN: f32 = 0.3;

pub struct Jukebox {
    band: Band,
    slice: Vec<f32>,
    other_audio: Option<bool>,
    listen_at: Duration,
    hushed_until: Duration,
    /// The player has touched the game since it came on screen, so music startles nobody.
    pub is_attended: bool,
}

impl Jukebox {
    pub const HOME: Direction<'static> = Direction { piece: HOME_PIECE, tension: Tension::Calm };

    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        Ok(Self {
            band: Band::load(pack)?,
            slice: Vec::new(),
            other_audio: None,
            listen_at: Duration::ZERO,
            hushed_until: Duration::ZERO,
            is_attended: false,
        })
    }

    /// Until the player chooses, music is on only where the system tells of other audio.
    pub fn is_on(&self, setting: Option<bool>) -> bool {
        setting.unwrap_or(self.other_audio.is_some())
    }

    pub fn hush(&mut self, now: Duration) {
        self.hushed_until = now + HUSH_FOR_ALERT;
    }

    pub fn play(&mut self, direction: Option<Direction>, setting: Option<bool>, platform: &mut dyn Platform) {
        let now = platform.clock();
        if now >= self.listen_at && setting != Some(false) {
            (self.other_audio, self.listen_at) = (platform.hears_other_audio(), now + LISTEN_EVERY);
        }
        let is_welcome = self.is_on(setting) && self.is_attended && self.other_audio != Some(true);
        let direction = direction.filter(|_| is_welcome && now >= self.hushed_until);
        if direction.is_none() && self.band.is_silent() {
            return;
        }
        let wanted =
            platform.queued_music().map_or(0, |queued| LEAD.saturating_sub(queued).min(LARGEST_SLICE));
        if wanted >= SMALLEST_SLICE {
            self.slice.resize(wanted, 0.0);
            self.band.play(direction, &mut self.slice);
            platform.queue_music(&self.slice);
        }
    }
}

/// What suits the room, or nothing while the last blow is in the air.
pub fn direction<'a>(content: &'a Content, scene: &Scene) -> Option<Direction<'a>> {
    let (hero, finale) = (&scene.hero, &scene.finale);
    let is_nearly_down = (hero.health as f32) < NEARLY_DOWN * hero.attributes.health as f32;
    let has_elite =
        scene.monsters.iter().any(|monster| matches!(monster.standing, Standing::Elite | Standing::Guardian));
    let tension = match finale.act {
        Act::LastBlow => return None,
        Act::Duel => Tension::ALL[usize::from(finale.phase()) + 1],
        Act::StandOff(_) => Tension::Danger,
        Act::LaidOpen { .. } => Tension::Climax,
        _ if scene.monsters.is_empty() => Tension::Calm,
        _ => {
            Tension::ALL
                [1 + usize::from(has_elite || scene.monsters.len() >= CROWD) + usize::from(is_nearly_down)]
        }
    };
    let piece = if finale.act.is_on_stage() { BOSS_PIECE } else { content.biomes.name(scene.room.biome) };
    Some(Direction { piece, tension })
}
