//! The colours of the interface. One yellow button a screen; red is for enemies alone.

use canvas::{Colour, Face, Fill, INK, SNOW};

/// A button's colours, with those of the text on it.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub face: Face,
    pub text: Colour,
    pub aside: Colour,
}

pub const PAPER: Look = Look { face: Face::hex(0xFFFFFF, 0xFFF0D2, 0xD9B98C), text: INK, aside: SLATE };
pub const SUNNY: Look = Look { face: Face::hex(0xFFE34A, 0xFFB020, 0xD97812), text: COCOA, aside: COCOA };
pub const TEAL: Look = Look { face: Face::hex(0x6DF0D8, 0x2BCDB9, 0x12958E), text: INK, aside: INK };
pub const DUSK: Look = Look { face: Face::hex(0x6A60C4, 0x5249A8, 0x372F7E), text: SNOW, aside: LILAC };
pub const PINK: Face = Face::hex(0xFF5C8F, 0xE23470, 0xA31F58);
pub const NIGHT: Face = Face::hex(0x372F80, 0x1B1740, 0x1B1740);

pub const LINE: Colour = Colour::hex(0x12B3A6);
pub const MINT: Colour = Colour::hex(0x2FD6C2);
pub const ROSE: Colour = Colour::hex(0xEA3C6F);
pub const SLATE: Colour = Colour::hex(0x5D58A3);
pub const LILAC: Colour = Colour::hex(0xDAD5FF);
pub const COCOA: Colour = Colour::hex(0x4A2410);
pub const LEMON: Colour = Colour::hex(0xFFDD3C);
pub const AMBER: Colour = Colour::hex(0xFFC22E);
pub const SKY: Colour = Colour::hex(0x9FEBFF);
pub const RAIL: Colour = Colour::hex(0xC9C0DD);
pub const PILL: Fill = Fill::hex(0x4A428F, 0x3B3479);
pub const WELL: Fill = Fill::hex(0x171238, 0x221C52);
