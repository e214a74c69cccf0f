//! What the game and the shell around it say to each other, beyond time, fixes and saves.

use content::{AddOn, ContentError};
use serde::{Deserialize, Serialize};
use services::Reply;

use crate::{File, Gamepad, Lookout};

/// What this device can do, so that the screens offer no more than that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Abilities {
    /// Text is typed in the system's own field. Otherwise it comes as key presses.
    pub text_field: bool,
    pub share_sheet: bool,
    pub vibration: bool,
    /// The system's settings for this game can be opened.
    pub settings: bool,
    pub off_screen: OffScreen,
    pub install: Install,
}

/// What becomes of the get-off warning while the game is not on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum OffScreen {
    /// The game runs on, and warns as ever.
    #[default]
    Runs,
    /// There is none.
    Silent,
    /// It is a notification, timed by the last forecast.
    Notifies,
    /// It is a notification, and the trip can be followed to keep its time exact.
    Follows,
}

/// How the game gets onto the home screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Install {
    /// It is there already, or cannot be.
    #[default]
    Needless,
    /// By [`Platform::install`](crate::Platform::install).
    Prompt,
    /// Through the browser's own menu. The installed game starts with empty saves.
    ByHand,
}

/// Something that has come from outside the game's window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A link, a `geo:` URI or shared text with which the game was opened, at launch or later.
    Opened(String),
    /// What was entered at a [`Prompt`], or `None` if it was cancelled.
    Typed(Option<String>),
    Pasted(String),
    /// The system's back gesture.
    Back,
    /// The answer to the request with this id, or why none came.
    Fetched(u32, Reply),
    /// A file that the player chose, or why it could not be read.
    Picked(Result<File, String>),
    /// Where an exported file went, or why it did not. A shell that shows that itself says nothing.
    Exported(Result<String, String>),
    /// The packs of the command line have been edited, and are now these.
    PacksEdited(Result<Vec<AddOn>, ContentError>),
    /// The gamepad has changed. `None` if it is gone.
    Gamepad(Option<Gamepad>),
}

/// A question for the system's own text field, in the player's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prompt {
    pub title: String,
    /// Shown faintly while the field is empty.
    pub example: String,
    /// What the field holds at first.
    pub text: String,
    pub accept: String,
    pub cancel: String,
}

/// All that a shell needs to warn the player while the game is off screen.
#[derive(Clone, Debug)]
pub struct Watch {
    pub lookout: Lookout,
    /// The player has asked for the trip to be followed off screen, and it uses location.
    pub follow: bool,
    /// Of the get-off notification, at the end of the trip and at a change of line.
    pub title: String,
    pub change_title: String,
    pub body: String,
    /// Of the notice that stands while the trip is followed.
    pub following: String,
}
