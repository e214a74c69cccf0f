//! A latitude and a longitude as people type them.

use super::{PlaceError, on_earth};
use crate::Point;

/// Degree, minute and second signs, and brackets: they only set numbers apart.
const MARKS: &str = "°º˚'′’‘`´\"″”“()[]";

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(f64),
    Hemisphere(char),
    Divider,
}

pub(super) fn read(text: &str) -> Result<Point, PlaceError> {
    let text = text.trim().trim_end_matches('.').replace(['\u{2212}', '\u{2013}'], "-");
    let tokens = tokens(&with_decimal_points(&text)).ok_or(PlaceError::NotAPlace)?;
    if tokens.len() == 1 && text.contains(',') {
        return Err(PlaceError::Ambiguous);
    }
    let (first, second) = halves(&tokens, text.contains('°')).ok_or(PlaceError::NotAPlace)?;
    match angle(first).zip(angle(second)).ok_or(PlaceError::NotAPlace)? {
        ((lat, None), (lon, None))
        | ((lat, Some('N' | 'S')), (lon, Some('E' | 'W')))
        | ((lon, Some('E' | 'W')), (lat, Some('N' | 'S'))) => on_earth(lat, lon),
        _ => Err(PlaceError::NotAPlace),
    }
}

/// In text with no decimal point, a comma between two digits is one.
fn with_decimal_points(text: &str) -> String {
    let is_digit = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let has_points = text.contains('.');
    let is_decimal = |index: usize| !has_points && is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
    text.char_indices().map(|(index, c)| if c == ',' && is_decimal(index) { '.' } else { c }).collect()
}

fn tokens(mut text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(c) = text.chars().next() {
        let mut length = c.len_utf8();
        match c.to_ascii_uppercase() {
            '0'..='9' | '-' | '+' => {
                length += text[1..].bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b'.').count();
                tokens.push(Token::Number(text[..length].parse().ok()?));
            }
            letter @ ('N' | 'S' | 'E' | 'W') => tokens.push(Token::Hemisphere(letter)),
            ',' | ';' | '/' => tokens.push(Token::Divider),
            other if other.is_whitespace() || MARKS.contains(other) => {}
            _ => return None,
        }
        text = &text[length..];
    }
    Some(tokens)
}

/// Splits at the divider, or by the hemisphere letters, or else in the middle.
fn halves(tokens: &[Token], has_degree_sign: bool) -> Option<(&[Token], &[Token])> {
    let is_letter = |token: &Token| matches!(token, Token::Hemisphere(_));
    if let Some(divider) = tokens.iter().position(|&token| token == Token::Divider) {
        return Some((&tokens[..divider], &tokens[divider + 1..]));
    }
    let middle = match tokens.iter().position(is_letter) {
        Some(0) => tokens.iter().rposition(is_letter)?,
        Some(trailing) => trailing + 1,
        None if tokens.len() == 2 || (has_degree_sign && tokens.len().is_multiple_of(2)) => tokens.len() / 2,
        None => return None,
    };
    Some(tokens.split_at(middle))
}

/// Signed degrees, and the hemisphere if one is named.
fn angle(tokens: &[Token]) -> Option<(f64, Option<char>)> {
    let (numbers, letter) = match *tokens {
        [Token::Hemisphere(letter), ref numbers @ ..] | [ref numbers @ .., Token::Hemisphere(letter)] => {
            (numbers, Some(letter))
        }
        ref numbers => (numbers, None),
    };
    let whole = |number: f64| number.fract() == 0.0;
    let (degrees, minutes, seconds) = match *numbers {
        [Token::Number(d)] => (d, 0.0, 0.0),
        [Token::Number(d), Token::Number(m)] if whole(d) => (d, m, 0.0),
        [Token::Number(d), Token::Number(m), Token::Number(s)] if whole(d) && whole(m) => (d, m, s),
        _ => return None,
    };
    let contradicts = degrees.is_sign_negative() && matches!(letter, Some('N' | 'E'));
    if contradicts || ![minutes, seconds].iter().all(|part| (0.0..60.0).contains(part)) {
        return None;
    }
    let size = degrees.abs() + minutes / 60.0 + seconds / 3600.0;
    let negative = degrees.is_sign_negative() || matches!(letter, Some('S' | 'W'));
    Some((if negative { -size } else { size }, letter))
}
