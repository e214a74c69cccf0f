//! The packs that are in play, and the rules that they come to.

use content::{AddOn, Content, ContentError};
use serde::{Deserialize, Serialize};
use world::Rules;

use crate::File;
use crate::save::Blob;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Packs {
    kept: Vec<KeptPack>,
    /// Named on the command line, and never saved. They lie over the others.
    #[serde(skip)]
    pub lent: Vec<AddOn>,
}

/// One that the player imported.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptPack {
    pub name: String,
    zip: Blob,
    /// It does not load in this version of the game, or without a pack that is gone.
    #[serde(skip)]
    pub is_set_aside: bool,
}

impl Packs {
    pub const MOST_KEPT: usize = 8;

    pub fn lending(lent: Vec<AddOn>) -> Self {
        Self { kept: Vec::new(), lent }
    }

    pub fn kept(&self) -> &[KeptPack] {
        &self.kept
    }

    /// Takes the place of a pack of the same name. `false` if there is no room for it.
    pub fn keep(&mut self, file: File) -> bool {
        let pack = KeptPack { name: file.safe_name(), zip: Blob(file.bytes), is_set_aside: false };
        match self.kept.iter().position(|kept| kept.name == pack.name) {
            Some(index) => self.kept[index] = pack,
            None if self.kept.len() < Self::MOST_KEPT => self.kept.push(pack),
            None => return false,
        }
        true
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.kept.len() {
            self.kept.remove(index);
        }
    }

    /// Gives the rules to `then`, to read the rest of the content. Any error names the pack's own file.
    pub fn load<T>(&self, then: impl FnOnce(Rules) -> Result<T, ContentError>) -> Result<T, ContentError> {
        let kept = self.kept.iter().filter(|pack| !pack.is_set_aside);
        let mut all =
            kept.map(|pack| AddOn::from_zip(&pack.name, &pack.zip.0)).collect::<Result<Vec<_>, _>>()?;
        all.extend_from_slice(&self.lent);
        let loaded = Content::load(AddOn::over_built_in(&all)).and_then(Rules::new).and_then(then);
        loaded.map_err(|error| AddOn::blame(&all, error))
    }

    /// As [`Packs::load`], but sets kept packs aside until it works, and says what was wrong with each.
    pub fn load_what_works<T>(
        &mut self,
        then: impl Fn(Rules) -> Result<T, ContentError>,
        mut report: impl FnMut(ContentError),
    ) -> Result<T, ContentError> {
        loop {
            let error = match self.load(&then) {
                Ok(loaded) => return Ok(loaded),
                Err(error) => error,
            };
            // A fault may show in a file of the game's own, which makes the newest pack the suspect.
            let suspects = self.kept.iter_mut().filter(|pack| !pack.is_set_aside);
            let Some(pack) = suspects.max_by_key(|pack| error.file.split('/').next() == Some(&pack.name))
            else {
                return Err(error);
            };
            pack.is_set_aside = true;
            report(error);
        }
    }
}
