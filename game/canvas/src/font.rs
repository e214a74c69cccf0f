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

pub static ATLAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));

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
