//! Real files with seeded changes, through the readers that `cargo fuzz` drives. Changing whole numbers
//! and lines gets further in a few tries than a fuzzer's changes of bytes do.

#[path = "../../../fuzz/src/readers/mod.rs"]
mod readers;

use std::ops::Range;
use std::{fs, panic};

use world::Dice;

use super::{any, below, seeds, try_all};

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "0.0001",
    "30",
    "100",
    "255",
    "600",
    "1000",
    "65535",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "1e38",
    "nan",
    "-inf",
];
const SCRAPS: [&str; 12] = ["\0", "\n", "\"", "é", "🚇", "\u{feff}", "[]", "{}", "null", "%", "-", " "];

/// One of the stretches whose bytes all belong.
fn any_run(bytes: &[u8], dice: &mut Dice, belongs: fn(&u8) -> bool) -> Range<usize> {
    let runs = bytes.chunk_by(|a, b| belongs(a) == belongs(b));
    let spans = runs.scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start));
    let spans: Vec<_> = spans.filter(|span| belongs(&bytes[span.start])).collect();
    dice.pick(spans.into_iter()).unwrap_or_default()
}

fn mutate(bytes: &mut Vec<u8>, others: &[Vec<u8>], dice: &mut Dice) {
    let [number, word, line]: [fn(&u8) -> bool; 3] = [
        |byte| byte.is_ascii_digit() || *byte == b'.',
        |byte| byte.is_ascii_alphabetic() || *byte == b'_',
        |byte| *byte != b'\n',
    ];
    let (other, at) = (any(dice, others), below(dice, bytes.len()));
    let few = at..bytes.len().min(at + below(dice, 12));
    let (span, new) = match below(dice, 12) {
        0..6 => (any_run(bytes, dice, number), any(dice, &NUMBERS).into()),
        6 => (any_run(bytes, dice, word), other[any_run(&other, dice, word)].to_vec()),
        7 => (any_run(bytes, dice, line), other[any_run(&other, dice, line)].to_vec()),
        8 => (any_run(bytes, dice, line), Vec::new()),
        9 => (few, any(dice, &SCRAPS).into()),
        10 => (few.clone(), bytes[few].repeat(any(dice, &[0, 2, 300]))),
        _ => (few.clone(), few.map(|_| dice.seed() as u8).collect()),
    };
    bytes.splice(span, new);
}

#[test]
fn no_reader_panics_at_a_changed_file() {
    let reports =
        readers::ALL.iter().map(|reader| panic::catch_unwind(|| try_reader(reader)).map_err(|_| reader.name));
    let failed: Vec<_> = reports.filter_map(Result::err).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

fn try_reader(reader: &readers::Reader) {
    let files = reader.all_seeds();
    let let_in = try_all(seeds(30, 3000), |seed| {
        let mut dice = Dice::new(seed, reader.name);
        let mut bytes = any(&mut dice, &files);
        (0..=below(&mut dice, 2)).for_each(|_| mutate(&mut bytes, &files, &mut dice));
        panic::catch_unwind(|| (reader.read)(&bytes)).unwrap_or_else(|panic| {
            let kept = format!("{}/{}-{seed}", env!("CARGO_TARGET_TMPDIR"), reader.name);
            fs::write(&kept, &bytes).unwrap();
            eprintln!("The input is in {kept}.");
            panic::resume_unwind(panic)
        })
    });
    assert!(files.iter().any(|file| (reader.read)(file)), "no seed of {} is let in", reader.name);
    println!(
        "{}: {} changed files, {} let in",
        reader.name,
        let_in.len(),
        let_in.iter().filter(|&&is| is).count()
    );
}

#[test]
fn no_reader_panics_at_an_input_that_is_kept() {
    for reader in readers::ALL {
        reader.kept_seeds().iter().for_each(|bytes| _ = (reader.read)(bytes));
    }
}
