//! Reads a level that anybody may have written. Whatever it does not understand, it refuses.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use glam::{IVec2, ivec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{FORMAT, LevelError, SIGNS};
use crate::{ATTRIBUTES, Dial, Level, Sort, Thing, limits};

type Value<'a> = Spanned<DeValue<'a>>;

/// A cause, and the bytes of the text that it is about.
struct Fault(Option<Range<usize>>, String);

fn fault<T>(at: &Spanned<T>, cause: impl Display) -> Fault {
    Fault(Some(at.span()), cause.to_string())
}

impl Level {
    /// Kinds and looks that the content lacks are kept: [`Level::problems`] tells of them.
    pub fn from_file(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(LevelError::new(format!("a level is {} MB at most", limits::FILE_BYTES >> 20)));
        }
        let text =
            str::from_utf8(bytes).map_err(|_| LevelError::new("it is not UTF-8 text; save it as UTF-8"))?;
        let table = DeTable::parse(text).map_err(|error| Fault(error.span(), error.message().to_owned()));
        table.and_then(|table| level(table.get_ref())).map_err(|Fault(span, cause)| {
            let line =
                span.map(|span| bytes.iter().take(span.start).filter(|&&byte| byte == b'\n').count() + 1);
            LevelError { line, cause }
        })
    }
}

fn level(table: &DeTable) -> Result<Level, Fault> {
    let needed =
        |key| table.get(key).ok_or_else(|| Fault(None, format!("it is no level, since it has no `{key}`")));
    let format = needed("format")?;
    if number(format, "format", 1..=i32::MAX)? > FORMAT {
        return Err(fault(format, "it was made by a newer version of the game"));
    }
    let mut level = map(needed("map")?)?;
    for (key, value) in table {
        match (key.get_ref().as_ref(), Sort::ALL.into_iter().find(|sort| sort.name() == key.get_ref())) {
            ("format" | "map", _) => {}
            ("name", _) => level.rename(words(value, "name")?),
            ("look", _) => level.look = words(value, "look")?.to_owned(),
            (_, Some(sort)) => {
                list(value, sort.name())?.iter().try_for_each(|group| things(&mut level, sort, group))?
            }
            _ => {
                return Err(unknown(
                    key,
                    ["format", "name", "look", "map"].into_iter().chain(Sort::ALL.map(Sort::name)),
                ));
            }
        }
    }
    level.check_limits().map_err(|excess| Fault(None, excess.to_string()))?;
    Ok(level)
}

fn map(value: &Value) -> Result<Level, Fault> {
    let rows = list(value, "map")?;
    fn text<'a>(row: &'a Value) -> Result<&'a str, Fault> {
        row.get_ref().as_str().ok_or_else(|| fault(row, "a row of `map` must be text in quotes"))
    }
    let width = rows.first().map(text).transpose()?.map_or(0, |row| row.chars().count());
    let size = ivec2(width as i32, rows.len() as i32);
    if !size.to_array().iter().all(|side| limits::SIDE.contains(side)) {
        let (least, most) = limits::SIDE.into_inner();
        return Err(fault(
            value,
            format!("`map` is {} by {}, and must be from {least} to {most} each way", size.x, size.y),
        ));
    }
    let mut level = Level::blank(size);
    for (y, row) in (0..).zip(rows) {
        let signs = text(row)?.chars();
        let length = signs.clone().count();
        if length != width {
            return Err(fault(row, format!("this row of `map` is {length} long, and the first is {width}")));
        }
        for (x, sign) in (0..).zip(signs) {
            let known = SIGNS.iter().find(|pair| pair.0 == sign);
            let cause = || fault(row, format!("{sign:?} is none of the signs of `map`: . # + a b c d"));
            level.cell_mut(ivec2(x, y)).ground = known.ok_or_else(cause)?.1;
        }
    }
    Ok(level)
}

fn things(level: &mut Level, sort: Sort, group: &Value) -> Result<(), Fault> {
    let name = sort.name();
    let table =
        group.get_ref().as_table().ok_or_else(|| fault(group, format!("each `{name}` must be in {{ }}")))?;
    let needed = |key| table.get(key).ok_or_else(|| fault(group, format!("this `{name}` has no `{key}`")));
    let mut thing = Thing::new(sort, if sort.has_kinds() { words(needed("kind")?, "kind")? } else { "" });
    let others = ["at"].into_iter().chain(sort.has_kinds().then_some("kind"));
    for (key, value) in table.iter().filter(|(key, _)| !others.clone().any(|other| other == key.get_ref())) {
        let mut dials = sort.dials().iter().copied();
        let names = others.clone().chain(dials.clone().map(Dial::name));
        let dial = dials.find(|dial| dial.name() == key.get_ref()).ok_or_else(|| unknown(key, names))?;
        thing.set(dial, Some(setting(value, dial)?));
    }
    for place in list(needed("at")?, "at")? {
        let tile = tile(place, level.size())?;
        if sort == Sort::Start && level.start().is_some() {
            return Err(fault(place, "a level has only one `start`"));
        }
        let cell = level.cell_mut(tile);
        if !cell.add(thing.clone()) {
            let cause = if cell.ground.holds_things() {
                "has no room for another"
            } else {
                "is a wall or a door, and holds no"
            };
            return Err(fault(place, format!("the cell {tile} {cause} `{name}`")));
        }
    }
    Ok(())
}

fn setting(value: &Value, dial: Dial) -> Result<i32, Fault> {
    if dial != Dial::Attribute {
        return number(value, dial.name(), dial.range());
    }
    let names = ATTRIBUTES.map(|pair| pair.1.name());
    let index = names.iter().position(|&name| Some(name) == value.get_ref().as_str());
    index
        .map(|index| index as i32)
        .ok_or_else(|| fault(value, format!("`attribute` must be one of: {}", names.join(", "))))
}

fn tile(value: &Value, size: IVec2) -> Result<IVec2, Fault> {
    match value.get_ref().as_array().map(|pair| &pair[..]) {
        Some([x, y]) => Ok(ivec2(number(x, "column", 0..=size.x - 1)?, number(y, "row", 0..=size.y - 1)?)),
        _ => Err(fault(value, "`at` must list cells as [[column, row], [column, row]]")),
    }
}

fn number(value: &Value, name: &str, range: RangeInclusive<i32>) -> Result<i32, Fault> {
    let number = value
        .get_ref()
        .as_integer()
        .and_then(|digits| i32::from_str_radix(digits.as_str(), digits.radix()).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        fault(value, format!("`{name}` must be a whole number from {} to {}", range.start(), range.end()))
    })
}

fn words<'a>(value: &'a Value, name: &str) -> Result<&'a str, Fault> {
    let is_plain = |text: &&str| text.chars().count() <= limits::NAME && !text.contains(char::is_control);
    let text = value.get_ref().as_str().filter(is_plain);
    text.ok_or_else(|| {
        fault(value, format!("`{name}` must be one line of up to {} letters, in quotes", limits::NAME))
    })
}

fn list<'a, 'text>(value: &'a Value<'text>, name: &str) -> Result<&'a [Value<'text>], Fault> {
    let items = value.get_ref().as_array().map(|items| &items[..]);
    items.ok_or_else(|| fault(value, format!("`{name}` must be a list in [ ]")))
}

fn unknown<'a>(key: &Spanned<impl AsRef<str>>, known: impl Iterator<Item = &'a str>) -> Fault {
    let start: String = key.get_ref().as_ref().chars().take(limits::NAME).collect();
    fault(key, format!("{start:?} is none of: {}", known.collect::<Vec<_>>().join(", ")))
}
