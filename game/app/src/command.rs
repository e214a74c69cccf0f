//! What a button asks for.

use trip::Correction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Sheet),
    /// Closes the sheet on top.
    Back,
    DismissNotice,

    PickMinutes(u32),
    PickPlace(usize),
    PickEntry(Entry),
    /// Starts the clock at "On board", or at once.
    ToggleWaiting,
    Type(char),
    Erase,
    Paste,
    /// Opens the system's text field.
    EditPlace,
    ClearPlace,
    StandHere,
    NamePlace(usize),
    SavePlace,
    LearnPlace,
    Play,
    Demo,
    FinishHeld,
    BankHeld,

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

    Correct(Correction),
    Choose(u8),
    Pass,
    EndRun,
    EnterVault,
    Share,
    Done,
}

/// A panel that lies over the start screen or the ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    OtherTrip,
    Places,
    AddPlace,
    Settings,
    Pause,
    Trip,
    Location,
    Invitation,
    Install,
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
    Shake,
    LeftHand,
    BatterySaver,
    FollowOffScreen,
}
