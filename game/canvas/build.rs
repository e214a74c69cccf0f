//! Bakes Noto Sans Bold into a distance field, so that the game ships no font and starts at once.

use std::fmt::Write;
use std::path::PathBuf;

/// Texels to the em, and how many of them the field reaches past an outline.
const EM: usize = 44;
const REACH: usize = 10;
const ATLAS_WIDTH: usize = 1024;
/// Outlines are measured this much finer than they are stored.
const FINE: usize = 3;
const PUNCTUATION: &str = "ŒœŸ–—‘’‚“”„•…‹›€−";

struct Field {
    width: usize,
    /// In texels, above zero inside the letter.
    distances: Vec<f32>,
}

impl Field {
    fn of(cover: &[u8], cover_width: usize, cover_height: usize) -> Self {
        let [width, height] = [cover_width, cover_height].map(|side| side.div_ceil(FINE) + 2 * REACH);
        let (fine_width, margin) = (width * FINE, REACH * FINE);
        let mut inside = vec![false; fine_width * height * FINE];
        for (index, &value) in cover.iter().enumerate() {
            inside[(index / cover_width + margin) * fine_width + index % cover_width + margin] = value > 127;
        }
        let along_row: Vec<usize> = inside.chunks(fine_width).flat_map(gaps_to_other_side).collect();
        let distance = |x: usize, y: usize| {
            let here = inside[y * fine_width + x];
            let mut nearest = margin * margin;
            for row in y.saturating_sub(margin)..(y + margin).min(height * FINE) {
                let index = row * fine_width + x;
                let across = if inside[index] == here { along_row[index] } else { 0 };
                nearest = nearest.min(across * across + row.abs_diff(y) * row.abs_diff(y));
            }
            ((nearest as f32).sqrt() - 0.5) / FINE as f32 * if here { 1.0 } else { -1.0 }
        };
        let centre = |texel: usize| texel * FINE + FINE / 2;
        let distances = (0..width * height).map(|k| distance(centre(k % width), centre(k / width))).collect();
        Self { width, distances }
    }

    /// Rounds every corner, which turns a plain face into a toy-like one.
    fn blur(&mut self) {
        for stride in [1, self.width, 1, self.width] {
            let old = self.distances.clone();
            for k in stride..old.len() - stride {
                self.distances[k] = (old[k - stride] + 2.0 * old[k] + old[k + stride]) / 4.0;
            }
        }
    }
}

/// For each cell of a row, how far it is to one on the other side of the outline.
fn gaps_to_other_side(row: &[bool]) -> Vec<usize> {
    let mut gaps = vec![REACH * FINE; row.len()];
    for x in 1..row.len() {
        gaps[x] = if row[x] == row[x - 1] { gaps[x].min(gaps[x - 1] + 1) } else { 1 };
    }
    for x in (0..row.len() - 1).rev() {
        gaps[x] = if row[x] == row[x + 1] { gaps[x].min(gaps[x + 1] + 1) } else { 1 };
    }
    gaps
}

/// Each letter of the living alphabets in Latin ones, 256 to a page. The library's own tables, which
/// cover all of Unicode, would be a tenth of the web app's download.
fn spellings() -> String {
    let spell = |code: u32| {
        let is_living = !(0x2100..0x3000).contains(&code) && !(0x3100..0x4E00).contains(&code);
        let latin = char::from_u32(code).filter(|_| is_living).and_then(deunicode::deunicode_char);
        latin.filter(|latin| !latin.contains('\t')).unwrap_or("?")
    };
    let page = |page: u32| (0..256).map(|low| spell(page << 8 | low)).collect::<Vec<_>>().join("\t");
    format!("{:?}", (0..0xA0).map(page).collect::<Vec<_>>())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let font = fontdue::Font::from_bytes(notosans::BOLD_TTF, fontdue::FontSettings::default())?;
    let mut letters: Vec<char> = (' '..='~').chain('\u{a0}'..='ÿ').chain(PUNCTUATION.chars()).collect();
    letters.sort_unstable();

    let (mut atlas, mut table) = (Vec::new(), String::new());
    let (mut x, mut y) = (0, 0);
    for letter in letters {
        let (metrics, cover) = font.rasterize(letter, (EM * FINE) as f32);
        let mut field = Field::of(&cover, metrics.width, metrics.height);
        field.blur();
        let (width, height) = (field.width, field.distances.len() / field.width);
        if x + width > ATLAS_WIDTH {
            (x, y) = (0, atlas.len() / ATLAS_WIDTH);
        }
        atlas.resize(atlas.len().max((y + height) * ATLAS_WIDTH), 0);
        for (k, distance) in field.distances.iter().enumerate() {
            // The last bit costs the most to download, and is a thirteenth of a texel.
            atlas[(y + k / width) * ATLAS_WIDTH + x + k % width] =
                (129.0 + distance / REACH as f32 * 127.5) as u8 & !1;
        }
        let corner = [metrics.xmin, -metrics.ymin - metrics.height as i32];
        let offset = corner.map(|fine| fine as f32 / FINE as f32 - REACH as f32);
        let (cell, advance) = ([x, y, width, height], metrics.advance_width / FINE as f32);
        writeln!(
            table,
            "Glyph {{ letter: {letter:?}, cell: {cell:?}, offset: {offset:?}, advance: {advance:?} }},"
        )?;
        x += width;
    }

    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let source = format!(
        "pub const EM: f32 = {EM}.0;\npub const REACH: f32 = {REACH}.0;\n\
         pub const ATLAS_SIZE: [u16; 2] = [{ATLAS_WIDTH}, {}];\nstatic GLYPHS: &[Glyph] = &[\n{table}];\n",
        atlas.len() / ATLAS_WIDTH
    );
    std::fs::write(out.join("glyphs.rs"), source)?;
    // A smooth field's differences compress far better than the field does.
    for stride in [1, ATLAS_WIDTH] {
        (stride..atlas.len()).rev().for_each(|k| atlas[k] = atlas[k].wrapping_sub(atlas[k - stride]));
    }
    std::fs::write(out.join("atlas.bin"), atlas)?;
    std::fs::write(out.join("spellings.rs"), spellings())?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
