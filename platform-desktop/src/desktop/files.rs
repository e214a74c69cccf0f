//! Files to and from the player, on threads so that no frame waits for a dialog or a disk.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use ride::{File, Signal};

/// A dialog that could not be shown looks cancelled, but sooner than anyone could have done that.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);
const NO_DIALOG: &str = "This desktop has no file dialog: install xdg-desktop-portal or zenity.";

/// `errand` is held for as long as the dialog is open.
pub fn pick(inbox: Sender<Signal>, errand: Arc<()>) {
    thread::spawn(move || {
        let opened = Instant::now();
        let picked = rfd::FileDialog::new().pick_file().map(|path| native::read_picked(&path));
        let failed = (opened.elapsed() < QUICKEST_CANCEL).then(|| Err(NO_DIALOG.into()));
        if let Some(answer) = picked.or(failed) {
            _ = inbox.send(Signal::Picked(answer));
        }
        drop(errand);
    });
}

/// Into the folder for downloads, as a browser would.
pub fn export(file: File, inbox: Sender<Signal>) {
    thread::spawn(move || {
        let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
        let written = write_new(&folder.unwrap_or_default(), &file);
        let place = written.map(|path| path.display().to_string()).map_err(|error| error.to_string());
        _ = inbox.send(Signal::Exported(place));
    });
}

/// A name that is taken is given a number, before its first dot.
fn write_new(folder: &Path, file: &File) -> io::Result<PathBuf> {
    let name = file.safe_name();
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let (mut path, mut number) = (folder.join(&name), 1);
    loop {
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created?.write_all(&file.bytes).map(|()| path),
        }
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_stays_in_its_folder_and_overwrites_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let write = |byte| {
            write_new(folder.path(), &File { name: "../Café: 1.level.toml".into(), bytes: vec![byte] })
                .unwrap()
        };
        let paths = [1, 2].map(write);
        assert_eq!(paths, ["Café 1.level.toml", "Café 1-2.level.toml"].map(|name| folder.path().join(name)));
        assert_eq!(native::read_picked(&paths[0]).unwrap().bytes, [1]);
    }
}
