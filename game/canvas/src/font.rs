//! The glyphs that `build.rs` baked. All measures are in texels of the atlas.

pub struct Glyph {
    letter: char,
    /// Left, top, width and height in the atlas.
    pub cell: [u16; 4],
    /// From the pen on the baseline to the cell's top left.
    pub offset: [f32; 2],
    pub advance: f32,
}

include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

static SPELLINGS: &[&str] = &include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// The distance field, summed up from the differences that are stored.
pub fn atlas() -> Vec<u8> {
    let mut atlas = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin")).to_vec();
    for stride in [1, ATLAS_SIZE[0].into()] {
        (stride..atlas.len()).for_each(|k| atlas[k] = atlas[k].wrapping_add(atlas[k - stride]));
    }
    atlas
}

/// A letter of another alphabet, as it is spelt in this one.
pub fn in_latin(letter: char) -> Option<String> {
    let spelling = |code: usize| SPELLINGS.get(code >> 8)?.split('\t').nth(code & 0xFF);
    if !('가'..='힣').contains(&letter) {
        return spelling(letter as usize).map(String::from);
    }
    // Unicode numbers Korean syllables by their first sound, their vowel, and their last sound if any.
    let syllable = letter as usize - '가' as usize;
    let last = Some(syllable % 28).filter(|&last| last > 0).map(|last| 0x11A7 + last);
    [0x1100 + syllable / 588, 0x1161 + syllable % 588 / 28].into_iter().chain(last).map(spelling).collect()
}

fn find(letter: char) -> Option<&'static Glyph> {
    GLYPHS.binary_search_by_key(&letter, |glyph| glyph.letter).ok().map(|index| &GLYPHS[index])
}

/// Whether the font has this letter. Any other is drawn as a question mark.
pub fn can_draw(letter: char) -> bool {
    find(letter).is_some()
}

pub fn glyph(letter: char) -> &'static Glyph {
    find(letter).or_else(|| find('?')).unwrap_or(&GLYPHS[0])
}
