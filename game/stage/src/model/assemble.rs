//! Follows the names in the parsed lines, and lays out each model's pieces.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use content::{ContentError, did_you_mean};

use super::parse::{Copies, Line, Source, Statement};
use super::{Detail, Light, MAX_PARTS, Model, Part, Piece};
use crate::math::*;

/// With its outline, a model has to fit 16-bit indices.
const MAX_POINTS: usize = 32_000;
/// Of all models together, so that no pack can fill the memory.
const MAX_POINTS_IN_ALL: usize = 3_000_000;
const MAX_LIGHTS: usize = 16;
const MAX_NESTING: usize = 8;

/// The models in the order of their names.
pub fn all(source: &Source, detail: Detail) -> Result<Vec<Model>, ContentError> {
    let mut assembler = Assembler { source, detail, done: BTreeMap::new(), open: Vec::new(), points: 0 };
    for name in source.models.keys() {
        assembler.assemble(name)?;
    }
    Ok(assembler.done.into_values().collect())
}

struct Assembler<'a> {
    source: &'a Source<'a>,
    detail: Detail,
    done: BTreeMap<&'a str, Model>,
    /// The chain of models that are waiting on a `use`.
    open: Vec<&'a str>,
    /// Of the models that are done.
    points: usize,
}

impl<'a> Assembler<'a> {
    fn assemble(&mut self, name: &'a str) -> Result<(), ContentError> {
        if self.done.contains_key(name) {
            return Ok(());
        }
        self.open.push(name);
        let mut draft = Draft::default();
        for line in &self.source.models[name] {
            if let Statement::Use { model, .. } = line.statement {
                self.check_use(model).map_err(|cause| line.error(cause))?;
                self.assemble(model)?;
            }
            self.apply(line, &mut draft).map_err(|cause| line.error(cause))?;
            if self.points + draft.points > MAX_POINTS_IN_ALL {
                return Err(
                    line.error(format!("the models have more than {MAX_POINTS_IN_ALL} points in all"))
                );
            }
        }
        self.points += draft.points;
        self.open.pop();
        draft.model.top = draft.model.positions().map(|at| at.y).fold(0.0, f32::max);
        self.done.insert(name, draft.model);
        Ok(())
    }

    fn check_use(&self, name: &str) -> Result<(), String> {
        if !self.source.models.contains_key(name) {
            Err(format!(
                "there is no model `{name}`{}",
                did_you_mean(name, self.source.models.keys().copied())
            ))
        } else if self.open.contains(&name) {
            Err(format!("`{name}` would contain itself"))
        } else if self.open.len() >= MAX_NESTING {
            Err(format!("`use` nests more than {MAX_NESTING} deep"))
        } else {
            Ok(())
        }
    }

    fn colour(&self, name: &str) -> Result<Vec3, String> {
        let colours = &self.source.colours;
        let unknown =
            || format!("there is no colour `{name}`{}", did_you_mean(name, colours.keys().copied()));
        colours.get(name).copied().ok_or_else(unknown)
    }

    fn apply(&self, line: &Line, draft: &mut Draft) -> Result<(), String> {
        match line.statement {
            Statement::Part { name, pivot } => draft.begin_part(name, pivot),
            Statement::Light { colour, at, radius, power } => {
                draft.add_light(Light { at, colour: self.colour(colour)?, radius, power })
            }
            Statement::Use { model, scale, ref copies } => draft.add(&self.done[model], scale, copies),
            Statement::Shape { colour, ref shape, finish, bare, ref copies } => {
                let (surface, colour) = (shape.surface(self.detail), self.colour(colour)?);
                let piece = Piece { surface, colour, finish, bare, ..Piece::default() };
                draft.add(&Model { pieces: vec![piece], ..Model::default() }, Vec3::ONE, copies)
            }
        }
    }
}

#[derive(Default)]
struct Draft {
    model: Model,
    part: Option<usize>,
    points: usize,
}

impl Draft {
    fn begin_part(&mut self, name: &str, pivot: Vec3) -> Result<(), String> {
        if self.model.part(name).is_some() {
            return Err(format!("the model already has a part `{name}`"));
        }
        if self.model.parts.len() == MAX_PARTS {
            return Err(format!("a model has at most {MAX_PARTS} parts"));
        }
        self.part = Some(self.model.parts.len());
        self.model.parts.push(Part { name: name.into(), pivot });
        Ok(())
    }

    fn add_light(&mut self, light: Light) -> Result<(), String> {
        if self.model.lights.len() == MAX_LIGHTS {
            return Err(format!("a model has at most {MAX_LIGHTS} lights"));
        }
        self.model.lights.push(light);
        Ok(())
    }

    fn add(&mut self, unit: &Model, scale: Vec3, copies: &Copies) -> Result<(), String> {
        // A part that pivots on the middle line is one whole, though some of its shapes are mirrored.
        let has_twin = self.part.is_some_and(|part| self.model.parts[part].pivot.x != 0.0);
        for (mirrored, placement) in placements(copies) {
            let mirrored = mirrored && has_twin;
            let placement = placement * Affine3A::from_scale(scale);
            for piece in &unit.pieces {
                self.points += piece.surface.points.len();
                if self.points > MAX_POINTS {
                    return Err(format!("the model has more than {MAX_POINTS} points in close-up"));
                }
                let surface = piece.surface.moved(placement);
                self.model.pieces.push(Piece { surface, part: self.part, mirrored, ..*piece });
            }
            for light in &unit.lights {
                self.add_light(Light { at: placement.transform_point3(light.at), ..*light })?;
            }
        }
        Ok(())
    }
}

/// Each copy's placement, and whether it is the mirror image.
fn placements(copies: &Copies) -> impl Iterator<Item = (bool, Affine3A)> {
    let each_side = copies.row * copies.ring;
    (0..each_side * (1 + usize::from(copies.mirror))).map(move |index| {
        let (mirrored, along, around) =
            (index >= each_side, index % each_side / copies.ring, index % copies.ring);
        let flip = Affine3A::from_scale(vec3(if mirrored { -1.0 } else { 1.0 }, 1.0, 1.0));
        let ring = Affine3A::from_rotation_y(around as f32 / copies.ring as f32 * TAU);
        let at = copies.at + copies.step * along as f32;
        (mirrored, flip * ring * Affine3A::from_rotation_translation(euler(copies.turn), at))
    })
}
