//! The rules: combat, director and finale. One input a tick in, events out.
