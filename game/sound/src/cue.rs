//! The moments that have a sound.

macro_rules! cues {
    ($($cue:ident $name:literal,)*) => {
        /// A moment that has a sound.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($cue,)*
        }

        impl Cue {
            pub const ALL: &[Self] = &[$(Self::$cue,)*];

            /// The stem of its recipe's file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$cue => $name,)*
                }
            }
        }
    };
}

cues! {
    Bolt "bolt",
    Slash "slash",
    Hit "hit",
    Critical "critical",
    HeavyCharge "heavy_charge",
    HeavyShot "heavy_shot",
    Dash "dash",
    Feat "feat",
    Hurt "hurt",
    Down "down",
    Kill "kill",
    Smash "smash",
    Coin "coin",
    Heart "heart",
    Buff "buff",
    Door "door",
    Chest "chest",
    Upgrade "upgrade",
    Trap "trap",
    Telegraph "telegraph",
    Blast "blast",
    BossWhistle "boss_whistle",
    Shield "shield",
    LaidOpen "laid_open",
    LastBlow "last_blow",
    Chapter "chapter",
    Ambush "ambush",
    Miss "miss",
    Solved "solved",
    Till "till",
    HazardWarning "hazard_warning",
    Hazard "hazard",
    Pop "pop",
    Boost "boost",
    Robbed "robbed",
    Visit "visit",
    Talk "talk",
    Stamp "stamp",
    Victory "victory",
    Alert "alert",
    Tap "tap",
}
