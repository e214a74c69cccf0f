//! The level editor's state: the level that is open, the tools, and a level being played.

mod bench;
mod deed;
mod gesture;
mod lens;
mod playing;
mod work;

use std::cell::OnceCell;

use content::Content;
use editor::Level;

pub use self::bench::Bench;
pub use self::deed::{Deed, Panel, Pot, Shelf, Tool};
pub use self::gesture::Gesture;
pub use self::lens::Lens;
pub use self::playing::Playing;
pub use self::work::{Work, is_tried_unasked};
use crate::Sheet;

#[derive(Default)]
pub struct Studio {
    /// The level that was opened last.
    pub work: Option<Work>,
    pub bench: Bench,
    pub is_editing: bool,
    pub playing: Option<Playing>,
    /// Whether the 3D picture shows on a screen that has to make room for it.
    pub wants_preview: bool,
    /// The sheets to go back to.
    pub beneath: Vec<Sheet>,
    shipped: OnceCell<Vec<Level>>,
}

impl Studio {
    /// Whether it has taken the place of the start screen.
    pub fn is_up(&self) -> bool {
        self.is_editing || self.playing.is_some()
    }

    /// After packs have changed. A level in play stops, since it names content by index.
    pub fn take_content(&mut self, content: &Content) {
        (self.playing, self.shipped) = Default::default();
        self.work.iter_mut().for_each(|work| work.reconsider(content));
    }

    /// `laststop check` tells of those that cannot be read.
    pub fn shipped(&self, content: &Content) -> &[Level] {
        self.shipped.get_or_init(|| editor::shipped(&content.pack).flatten().collect())
    }
}
