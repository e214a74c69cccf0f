//! Reads the lines of the model files. Names are only collected here, so their order is free.

use std::collections::BTreeMap;
use std::str::SplitWhitespace;

use content::{ContentError, Pack};

use super::Finish;
use super::shape::{Form, Shape};
use crate::math::*;

const MAX_REPEATS: f32 = 64.0;
const MAX_CORNERS: usize = 64;
const MAX_NUMBER: f32 = 1000.0;

#[derive(Default)]
pub struct Source<'a> {
    pub colours: BTreeMap<&'a str, Vec3>,
    pub models: BTreeMap<&'a str, Vec<Line<'a>>>,
}

pub struct Line<'a> {
    file: &'a str,
    number: usize,
    pub statement: Statement<'a>,
}

impl Line<'_> {
    pub fn error(&self, cause: String) -> ContentError {
        ContentError::new(self.file, cause).on_line(Some(self.number))
    }
}

pub enum Statement<'a> {
    Part { name: &'a str, pivot: Vec3 },
    Light { colour: &'a str, at: Vec3, radius: f32, power: f32 },
    Use { model: &'a str, scale: Vec3, copies: Copies },
    Shape { colour: &'a str, shape: Shape, finish: Finish, bare: bool, copies: Copies },
}

/// Where a line's shape goes, and how it repeats.
pub struct Copies {
    pub at: Vec3,
    pub turn: Vec3,
    pub mirror: bool,
    pub row: usize,
    pub step: Vec3,
    pub ring: usize,
}

pub fn read(pack: &Pack) -> Result<Source<'_>, ContentError> {
    let mut source = Source::default();
    for (file, _) in pack.list("models", "txt") {
        let mut model = None;
        for (number, text) in (1..).zip(pack.text(file)?.lines()) {
            let mut words = Words(text.split('#').next().unwrap_or_default().split_whitespace());
            let Some(keyword) = words.0.next() else { continue };
            let outcome = match keyword {
                "colour" => source.add_colour(&mut words),
                "model" => source.add_model(&mut words).map(|name| model = Some(name)),
                _ => statement(keyword, &mut words).and_then(|statement| {
                    let lines = model.and_then(|name| source.models.get_mut(name));
                    lines.ok_or("a `model` line must come first")?.push(Line { file, number, statement });
                    Ok(())
                }),
            };
            outcome
                .and_then(|()| words.end())
                .map_err(|cause| ContentError::new(file, cause).on_line(Some(number)))?;
        }
    }
    Ok(source)
}

impl<'a> Source<'a> {
    fn add_colour(&mut self, words: &mut Words<'a>) -> Result<(), String> {
        let (name, digits) = (words.word("a name")?, words.word("a colour such as FFC22E")?);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let hex = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
        let hex = hex.ok_or_else(|| format!("`{digits}` is not a colour such as FFC22E"))?;
        match self.colours.insert(name, rgb(hex)) {
            None => Ok(()),
            Some(_) => Err(format!("there is already a colour `{name}`")),
        }
    }

    fn add_model(&mut self, words: &mut Words<'a>) -> Result<&'a str, String> {
        let name = words.word("a name")?;
        match self.models.insert(name, Vec::new()) {
            None => Ok(name),
            Some(_) => Err(format!("there is already a model `{name}`")),
        }
    }
}

fn statement<'a>(keyword: &str, words: &mut Words<'a>) -> Result<Statement<'a>, String> {
    match keyword {
        "part" => Ok(Statement::Part { name: words.word("a name")?, pivot: words.vector("the pivot")? }),
        "light" => Ok(Statement::Light {
            colour: words.word("a colour")?,
            at: words.vector("the position")?,
            radius: words.number("the radius")?,
            power: words.number("the power")?,
        }),
        "use" => {
            let (model, at) = (words.word("a model")?, words.vector("the position")?);
            let scale = words.vector("the scale")?;
            if scale.abs().min_element() == 0.0 {
                return Err("the scale must not be 0".into());
            }
            Ok(Statement::Use { model, scale, copies: Options::read(at, words)?.copies })
        }
        _ => {
            let form = Form::named(keyword).ok_or_else(|| format!("`{keyword}` is no shape or keyword"))?;
            let (colour, at) = (words.word("a colour")?, words.vector("the position")?);
            let size = words.vector("the size")?;
            let Options { copies, shape, finish, bare } = Options::read(at, words)?;
            let shape = Shape { form, size, ..shape };
            shape.check()?;
            Ok(Statement::Shape { colour, shape, finish, bare, copies })
        }
    }
}

struct Options {
    copies: Copies,
    shape: Shape,
    finish: Finish,
    bare: bool,
}

impl Options {
    fn read(at: Vec3, words: &mut Words) -> Result<Self, String> {
        let copies = Copies { at, turn: Vec3::ZERO, mirror: false, row: 1, step: Vec3::ZERO, ring: 1 };
        let mut options = Self { copies, shape: Shape::default(), finish: Finish::Matte, bare: false };
        for word in &mut words.0 {
            match word.split_once('=') {
                Some((key, values)) => options.set(key, values)?,
                None => options.flag(word)?,
            }
        }
        Ok(options)
    }

    fn flag(&mut self, word: &str) -> Result<(), String> {
        match word {
            "m" => self.copies.mirror = true,
            "fat" => self.shape.fat = true,
            "bare" => self.bare = true,
            "gloss" => self.finish = Finish::Gloss,
            "glow" => self.finish = Finish::Glow,
            _ => return Err(format!("there is no option `{word}`")),
        }
        Ok(())
    }

    fn set(&mut self, key: &str, values: &str) -> Result<(), String> {
        let values = values.split(',').map(number).collect::<Result<Vec<_>, _>>()?;
        let is_outline = values.len() % 2 == 0 && (3..=MAX_CORNERS).contains(&(values.len() / 2));
        match (key, &values[..]) {
            ("r", &[x, y, z]) => self.copies.turn = vec3(x, y, z),
            ("n", &[n, x, y, z]) => (self.copies.row, self.copies.step) = (count(n)?, vec3(x, y, z)),
            ("ring", &[n]) => self.copies.ring = count(n)?,
            ("b", &[bevel]) => self.shape.bevel = Some(bevel),
            ("t", &[tip]) => self.shape.tip = Some(tip),
            ("d", &[diameter]) => self.shape.diameter = Some(diameter),
            ("arc", &[degrees]) => self.shape.arc = Some(degrees),
            ("bend", &[x, y, z]) => self.shape.bend = vec3(x, y, z),
            ("p", _) if is_outline => self.shape.outline = values.chunks(2).map(Vec2::from_slice).collect(),
            ("p", _) => return Err(format!("`p=` takes 3 to {MAX_CORNERS} pairs of numbers")),
            ("r" | "bend", _) => return Err(format!("`{key}=` takes three numbers")),
            ("n", _) => return Err("`n=` takes a count and three numbers".into()),
            ("ring" | "b" | "t" | "d" | "arc", _) => return Err(format!("`{key}=` takes one number")),
            _ => return Err(format!("there is no option `{key}=`")),
        }
        Ok(())
    }
}

fn number(word: &str) -> Result<f32, String> {
    let value = word.parse::<f32>().ok().filter(|value| value.abs() <= MAX_NUMBER);
    value.ok_or_else(|| format!("`{word}` is not a number between -{MAX_NUMBER} and {MAX_NUMBER}"))
}

fn count(value: f32) -> Result<usize, String> {
    if value.fract() == 0.0 && (1.0..=MAX_REPEATS).contains(&value) {
        Ok(value as usize)
    } else {
        Err(format!("a count must be a whole number from 1 to {MAX_REPEATS}"))
    }
}

struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("the line ends before {what}"))
    }

    fn number(&mut self, what: &str) -> Result<f32, String> {
        number(self.word(what)?)
    }

    fn vector(&mut self, what: &str) -> Result<Vec3, String> {
        Ok(vec3(self.number(what)?, self.number(what)?, self.number(what)?))
    }

    fn end(&mut self) -> Result<(), String> {
        self.0.next().map_or(Ok(()), |word| Err(format!("`{word}` is one word too many")))
    }
}
