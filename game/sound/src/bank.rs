//! Every sound, rendered and ready.

use std::time::Duration;

use content::{Catalog, ContentError, Pack};

use crate::recipe::Recipe;
use crate::{Clip, Cue, synth};

pub const FOLDER: &str = "sounds";

/// The clips of every [`Cue`], and when each was last played.
pub struct Sounds {
    /// In the order of [`Cue::ALL`].
    sounds: Vec<Sound>,
}

struct Sound {
    takes: Vec<Clip>,
    gap: Duration,
    plays: usize,
    quiet_until: Duration,
}

impl Sounds {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        let recipes = Catalog::<Recipe>::load(pack, FOLDER)?;
        let mut ids = 0..;
        let mut sounds = Vec::new();
        for cue in Cue::ALL {
            let fault = |cause| ContentError::new(&format!("{FOLDER}/{}.toml", cue.name()), cause);
            let recipe = recipes.get(cue.name()).ok_or_else(|| fault("there is no such file".into()))?;
            recipe.check().map_err(fault)?;
            let clip = |(take, id)| Clip { id, samples: synth::render(recipe, take).into() };
            sounds.push(Sound {
                takes: (0..recipe.takes).zip(&mut ids).map(clip).collect(),
                gap: Duration::from_secs_f32(recipe.gap.0),
                plays: 0,
                quiet_until: Duration::ZERO,
            });
        }
        Ok(Self { sounds })
    }

    /// The clip to play for a cue at `now`, on any steady clock. `None` if it has only just
    /// sounded: ten coins in one frame are one chink, not one ten times as loud.
    pub fn cue(&mut self, cue: Cue, now: Duration) -> Option<&Clip> {
        let sound = &mut self.sounds[cue as usize];
        if now < sound.quiet_until {
            return None;
        }
        sound.quiet_until = now + sound.gap.max(Duration::from_millis(1));
        sound.plays += 1;
        sound.takes.get((sound.plays - 1) % sound.takes.len())
    }

    pub fn takes(&self, cue: Cue) -> &[Clip] {
        &self.sounds[cue as usize].takes
    }
}
