#![no_main]

laststop_fuzz::target!(SCRIPT);
