//! What a button asks for.

use ride::{Language, Ware};
use trip::Correction;

use crate::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Sheet),
    /// Closes the sheet on top.
    Back,
    DismissNotice,
    /// To this leaf of a list.
    Turn(usize),

    PickMinutes(u32),
    PickPlace(usize),
    /// The likely trip's destination, where that is no saved place.
    PickOffer,
    PickEntry(Entry),
    /// Starts the clock at "On board", or at once.
    ToggleWaiting,
    Type(char),
    Erase,
    Paste,
    /// Opens the system's text field.
    EditText,
    ClearText,
    /// Gives the text as the answer to a [`Question`].
    Answer,
    StandHere,
    NamePlace(usize),
    SavePlace,
    LearnPlace,
    StopLearning,
    Forget(Erasure),
    Play,
    Demo,
    FinishHeld,
    BankHeld,

    /// To another hall of the station, in place of this one.
    Walk(Hall),
    /// Puts this entry of a gallery on show.
    LookAt(usize),
    Buy(Ware),
    /// Chooses a hero, or packs or unpacks an upgrade.
    Take(Ware),
    PlayDaily,

    /// Sends the request that the sheet on top is for.
    Search,
    /// An entry of a server's list.
    PickFound(usize),
    /// Gives it, or takes it back.
    Consent(Consent, bool),
    /// Hands over the link to a service's sources.
    Credit(Service),

    /// Asks the system for location.
    Locate,
    OpenSettings,
    /// Without waiting for location.
    RideAnyway,
    /// So many minutes, in place of the trip that needed location.
    RideFor(u32),
    AcceptInvitation,
    SaveInvitation,
    Install,

    /// To the second of its two states, or to the first.
    Set(Setting, bool),
    Heat(u8),
    Assist(u8),
    /// `None` is the device's language.
    Speak(Option<Language>),
    Tab(SettingsTab),
    /// To the next key that is pressed.
    Rebind(Control),
    ResetKeys,
    /// Asks for a file, of any kind that the game reads.
    Import,
    RemovePack(usize),
    ExportProfile,
    /// Whether they go with the profile.
    ExportPlaces(bool),
    /// Adds it to this device's progress.
    TakeProfile,
    /// Of a crash.
    ExportReport,

    Correct(Correction),
    /// Declines to give a rough length.
    SkipMinutes,
    Choose(u8),
    Pass,
    EndRun,
    EnterVault,
    /// In words.
    Share,
    SharePicture,
    Done,

    Studio(crate::Deed),
}

/// A panel that lies over the start screen or the ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    OtherTrip,
    Places,
    /// The saved place at this index.
    Place(usize),
    AddPlace,
    Hits,
    Stops,
    Departures,
    Calls,
    Ask(Question),
    Erase(Erasure),
    Memory,
    Servers,
    Settings,
    Keys,
    Packs,
    Credits,
    Transfer,
    TakeProfile,
    Pause,
    Journal(JournalTab),
    Trip,
    Location,
    Invitation,
    Install,
    Crash,
    Studio(crate::Panel),
    Station(Hall),
    /// The result, as it would be shared.
    Card,
}

/// A part of the home station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hall {
    Concourse,
    Heroes,
    Kiosk,
    Heat,
    Daily,
    Wanted,
    Bestiary,
    Rides,
    Records,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JournalTab {
    Quests,
    Cast,
    Story,
}

/// What a line of text is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Of the place that is being added.
    Name,
    Rename(usize),
    Server(Service),
    LevelName,
}

/// A part of the route memory, by its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Place(usize),
    Ride(usize),
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Search,
    Transit,
}

/// Something that is sent only once the player has agreed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// A rough position, with a search.
    Vicinity,
    /// Anything at all, to the transit server.
    Transit,
}

/// What the keypad spells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    Minutes,
    ArriveBy,
}

/// A setting with two states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Camera,
    Dash,
    Sound,
    Music,
    Shake,
    LeftHand,
    BatterySaver,
    FollowOffScreen,
    LargeText,
    ReducedMotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsTab {
    Play,
    Comfort,
    Device,
}
