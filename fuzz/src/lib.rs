//! The targets in `bin/` each fuzz one of the [`readers`], which `cargo test` tries too.

pub mod readers;

use std::fs;

/// Puts the reader's seeds where `cargo fuzz run` looks for them.
pub fn sow(reader: &readers::Reader) {
    let corpus = readers::checkout().join("fuzz/corpus").join(reader.name);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in reader.all_seeds().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

#[macro_export]
macro_rules! target {
    ($reader:ident) => {
        use $crate::readers::$reader;

        libfuzzer_sys::fuzz_target!(init: $crate::sow(&$reader), |bytes: &[u8]| {
            ($reader.read)(bytes);
        });
    };
}
