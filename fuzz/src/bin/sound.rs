#![no_main]

laststop_fuzz::target!(SOUND);
