//! Saves in a folder, written on a thread so that no frame waits for the disk.

use std::fs::{self, DirBuilder, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use ride::{File, Session, Storage};

const MAX_SAVE_BYTES: u64 = 64 << 20;
const LOCK: &str = "lock";

pub struct Disk {
    folder: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<fs::File>,
    writing: Option<io::Result<JoinHandle<io::Result<()>>>>,
}

impl Disk {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, lock: None, writing: None }
    }

    /// Has a panic leave its report in the folder, if that is the session's to write in.
    pub fn keep_crashes(&self, session: &Session) {
        let (Some(black_box), folder) = (session.black_box(), self.folder.clone()) else { return };
        black_box.write_on_panic(move |files| {
            // The thread that writes the saves may be using the usual temporary file.
            _ = files.iter().try_for_each(|file| replace(&folder, file, "crash.tmp"));
        });
    }

    fn open_lock(&self) -> io::Result<fs::File> {
        let mut builder = DirBuilder::new();
        // Route memory tells where the player lives and works.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)?;
        fs::File::options().create(true).append(true).open(self.folder.join(LOCK))
    }
}

impl Storage for Disk {
    fn claim(&mut self) -> io::Result<bool> {
        let lock = self.open_lock().map_err(|error| naming(&self.folder, error))?;
        match try_lock(self.lock.insert(lock)) {
            Ok(()) => Ok(true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(error)) => Err(naming(&self.folder, error)),
        }
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.folder.join(name);
        match read_file(&path, MAX_SAVE_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| naming(&path, error)),
        }
    }

    fn write(&mut self, files: Vec<File>) {
        let folder = self.folder.clone();
        self.writing = Some(thread::Builder::new().name("saves".into()).spawn(move || {
            // Without its lock, the folder has been erased.
            fs::metadata(folder.join(LOCK)).map_err(|error| naming(&folder, error))?;
            let write = |file| {
                replace(&folder, file, "writing.tmp").map_err(|error| naming(&folder.join(&file.name), error))
            };
            files.iter().try_for_each(write)
        }));
    }

    fn poll(&mut self) -> Option<io::Result<()>> {
        match &self.writing {
            Some(Ok(thread)) if !thread.is_finished() => None,
            _ => self.wait(),
        }
    }

    fn wait(&mut self) -> Option<io::Result<()>> {
        let join = |thread: JoinHandle<_>| thread.join().unwrap_or(Err(ErrorKind::Interrupted.into()));
        Some(self.writing.take()?.and_then(join))
    }
}

/// A plain file, unless it is larger than `limit`.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        Err(io::Error::other("it is not a file"))
    } else if metadata.len() > limit {
        Err(io::Error::other(format!("it is larger than {} MB", limit >> 20)))
    } else {
        fs::read(path)
    }
}

/// A file that the player chose, or why it cannot be had.
pub fn read_picked(path: &Path) -> Result<File, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = read_file(path, File::MAX_BYTES as u64).map_err(|error| format!("{name}: {error}"))?;
    Ok(File { name, bytes })
}

/// The standard library has no file lock on Android.
#[cfg(unix)]
fn try_lock(file: &fs::File) -> Result<(), TryLockError> {
    rustix::fs::flock(file, rustix::fs::FlockOperation::NonBlockingLockExclusive).map_err(|error| match error
    {
        rustix::io::Errno::WOULDBLOCK => TryLockError::WouldBlock,
        error => TryLockError::Error(error.into()),
    })
}

#[cfg(not(unix))]
fn try_lock(file: &fs::File) -> Result<(), TryLockError> {
    file.try_lock()
}

/// The lock allows the temporary file a fixed name, so kills in mid-write leave no litter.
fn replace(folder: &Path, file: &File, temporary: &str) -> io::Result<()> {
    let temporary = folder.join(temporary);
    let mut out = fs::File::create(&temporary)?;
    out.write_all(&file.bytes)?;
    out.sync_all()?;
    fs::rename(temporary, folder.join(&file.name))?;
    #[cfg(unix)]
    fs::File::open(folder)?.sync_all()?;
    Ok(())
}

fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
