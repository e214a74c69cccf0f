//! The files of `assets/`.

use crate::Pack;

#[cfg(not(live_assets))]
pub(crate) fn add_to(pack: &mut Pack) {
    use include_dir::{Dir, include_dir};

    static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");
    let mut folders = vec![&ASSETS];
    while let Some(folder) = folders.pop() {
        folder.files().for_each(|file| pack.insert(file.path().to_string_lossy(), file.contents()));
        folders.extend(folder.dirs());
    }
}

#[cfg(live_assets)]
pub(crate) fn add_to(pack: &mut Pack) {
    const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
    for entry in walkdir::WalkDir::new(ASSETS).into_iter().flatten() {
        if let (Ok(path), Ok(bytes)) = (entry.path().strip_prefix(ASSETS), std::fs::read(entry.path())) {
            pack.insert(path.to_string_lossy().replace('\\', "/"), bytes);
        }
    }
}
