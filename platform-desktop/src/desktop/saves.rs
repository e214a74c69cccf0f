//! Where a desktop keeps its saves.

use std::path::{Path, PathBuf};

use anyhow::bail;
use native::Disk;
use ride::Notice;
use trip::Memory;

/// The system's place for a game's saves.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("laststop"))
}

/// The route memory in a folder, or none. It writes nothing, and works while the game is running.
pub fn read_memory(folder: Option<&Path>) -> anyhow::Result<Memory> {
    let Some(folder) = folder else { return Ok(Memory::default()) };
    let (memory, notices) = ride::read_memory(&mut Disk::new(folder.into()));
    heed(notices)?;
    Ok(memory)
}

/// Someone who names a folder wants the run kept in it, so not saving is a failure.
pub fn heed(notices: impl IntoIterator<Item = Notice>) -> anyhow::Result<()> {
    for notice in notices {
        match notice {
            _ if notice.stops_saving() => bail!(notice),
            Notice::RoomRestarted | Notice::Crashed => {}
            _ => eprintln!("laststop: {notice}"),
        }
    }
    Ok(())
}
