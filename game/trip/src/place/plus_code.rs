//! Open Location Codes, such as `8FHJWG22+CP`.

use super::{PlaceError, on_earth};
use crate::Point;

const DIGITS: &str = "23456789CFGHJMPQRVWX";
/// A full code has this many digits before its `+`.
const FULL: usize = 8;
/// So many digits come in pairs of latitude and longitude; each later one picks from a grid.
const PAIRED: usize = 10;
const GRID_ROWS: usize = 5;
const GRID_COLUMNS: usize = 4;

/// The centre of the code's cell, or `None` if the word is no plus code.
pub(super) fn read(word: &str) -> Option<Result<Point, PlaceError>> {
    let (area, local) = word.trim_matches(|c: char| !c.is_alphanumeric()).split_once('+')?;
    let value = |digit: char| DIGITS.find(digit.to_ascii_uppercase());
    let digits: Vec<usize> = area.chars().chain(local.chars()).map(value).collect::<Option<_>>()?;
    match (area.len(), local.len()) {
        (FULL, 2..) => Some(centre(&digits)),
        (4 | 6, 2..) => Some(Err(PlaceError::ShortPlusCode)),
        _ => None,
    }
}

fn centre(digits: &[usize]) -> Result<Point, PlaceError> {
    let (pairs, grid) = digits.split_at(PAIRED);
    let base = DIGITS.len();
    let steps = (pairs.chunks(2).map(|pair| (pair[0], base, pair[1], base)))
        .chain(grid.iter().map(|cell| (cell / GRID_COLUMNS, GRID_ROWS, cell % GRID_COLUMNS, GRID_COLUMNS)));
    let (mut south, mut west, mut height, mut width) = (-90.0, -180.0, 400.0, 400.0);
    for (row, rows, column, columns) in steps {
        height /= rows as f64;
        width /= columns as f64;
        south += row as f64 * height;
        west += column as f64 * width;
    }
    on_earth(south + height / 2.0, west + width / 2.0)
}
