//! The packs that a command is given, read from folders and zips.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, SystemTime};

use content::{AddOn, ContentError};
use ride::{File, Packs};
use walkdir::{DirEntry, WalkDir};
use world::Rules;

const LOOK_EVERY: Duration = Duration::from_millis(400);

#[derive(Clone, clap::Args)]
pub struct PackArgs {
    /// A folder or zip that adds to the game. May be given several times
    #[arg(long = "pack", value_name = "PACK")]
    pub paths: Vec<PathBuf>,
}

impl PackArgs {
    pub fn read(&self) -> Result<Vec<AddOn>, ContentError> {
        self.paths.iter().map(|path| read(path)).collect()
    }

    /// The rules, and the packs that are in them, with every file of those checked.
    pub fn load(&self) -> Result<(Rc<Rules>, Vec<AddOn>), ContentError> {
        let packs = Packs::lending(self.read()?);
        let rules =
            if packs.lent.is_empty() { Rc::new(Rules::built_in()?) } else { packs.load(app::check)? };
        Ok((rules, packs.lent))
    }

    /// Reads the packs again whenever a file of theirs has changed, and then stayed as it is for a moment.
    pub fn watch(self, edited: impl Fn(Result<Vec<AddOn>, ContentError>) + Send + 'static) {
        let mut loaded = self.stamps();
        thread::spawn(move || {
            let mut last = loaded.clone();
            loop {
                thread::sleep(LOOK_EVERY);
                let now = self.stamps();
                if now == last && now != loaded {
                    loaded = now.clone();
                    edited(self.read());
                }
                last = now;
            }
        });
    }

    fn stamps(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        let stamp = |entry: DirEntry| {
            (entry.path().into(), entry.metadata().ok().and_then(|file| file.modified().ok()))
        };
        self.paths.iter().flat_map(|path| files_in(path).flatten()).map(stamp).collect()
    }
}

fn read(pack: &Path) -> Result<AddOn, ContentError> {
    let name = pack.components().as_path().display().to_string();
    if !pack.is_dir() {
        let zip = native::read_file(pack, File::MAX_BYTES as u64);
        return AddOn::from_zip(&name, &zip.map_err(|error| ContentError::new(&name, error.to_string()))?);
    }
    let files: Result<Vec<_>, _> = files_in(pack).collect();
    let files = files.map_err(|error| ContentError::new(&name, error.to_string()))?;
    let path_of = |file: &DirEntry| {
        let parts = file.path().strip_prefix(pack).into_iter().flatten();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    if let Some(link) = files.iter().find(|file| file.path_is_symlink()) {
        return Err(ContentError::new(&format!("{name}/{}", path_of(link)), "a pack may hold no links"));
    }
    AddOn::gather(&name, files.iter().map(|file| (path_of(file), file)), |file| {
        native::read_file(file.path(), AddOn::MAX_FILE_BYTES as u64).map_err(|error| error.to_string())
    })
}

/// All but folders and what is hidden, up to one more than a pack may have.
fn files_in(pack: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_folder =
        |entry: &DirEntry| entry.file_type().is_dir() || entry.depth() == 0 && entry.path().is_dir();
    let entries = WalkDir::new(pack).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.filter(move |entry| !entry.as_ref().is_ok_and(is_folder)).take(AddOn::MAX_FILES + 1)
}
