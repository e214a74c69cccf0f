//! Prints what the generator and the terrain cost: `cargo run --release -p laststop-dungeon --example timings`.

use std::hint::black_box;
use std::time::Instant;

use content::{Content, ContentError};
use laststop_dungeon::{Layer, Order, Routes, Terrain, furnish_hall, generate};

const SEEDS: u64 = 100;

fn main() -> Result<(), ContentError> {
    let content = Content::built_in()?;
    println!("Medians of {SEEDS} seeds, in µs");
    println!("{:14} {:>6} {:>9} {:>8} {:>7}", "type", "props", "generate", "terrain", "routes");
    for (kind, _) in content.rooms.iter() {
        let order =
            |seed| Order { kind, depth: 10, strength: 1.0, waves: 2, exits: 1 + seed as u8 % 2, seed };
        let (generating, layouts) = time(|seed| generate(&content, &order(seed as u64)));
        let (surveying, terrains) = time(|seed| Terrain::new(&content, &layouts[seed], &[]));
        let (routing, _) = time(|seed| Routes::to(&terrains[seed], Layer::Ground, layouts[seed].centre));
        let props = layouts.iter().map(|layout| layout.props.len()).sum::<usize>() / layouts.len();
        let name = content.rooms.name(kind);
        println!("{name:14} {props:6} {generating:9} {surveying:8} {routing:7}");
    }
    if let Some(kind) = content.rooms.id("dining_hall") {
        let (filling, counts) = time(|seed| furnish_hall(&content, kind, 1000, seed as u64).props.len());
        println!("One great dining hall of {} props: {filling}", counts.iter().min().unwrap_or(&0));
    }
    Ok(())
}

fn time<T>(work: impl Fn(usize) -> T) -> (u128, Vec<T>) {
    let timed = (0..SEEDS as usize).map(|seed| {
        let start = Instant::now();
        let result = black_box(work(seed));
        (start.elapsed().as_micros(), result)
    });
    let (mut times, results): (Vec<_>, Vec<_>) = timed.unzip();
    times.sort_unstable();
    (times[times.len() / 2], results)
}
