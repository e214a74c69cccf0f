//! Doors and props. Gates and containers get movers, so that they cost no draw call of their own.

use content::{Content, Mount, Role};
use dungeon::Prop;

use super::draft::{Draft, Paint};
use super::walls::Mason;
use super::{Container, Lid};
use crate::math::*;
use crate::model::Model;
use crate::view::Camera;

/// How far the pillar behind a torch stands out from a side wall.
const PILASTER: f32 = 0.12;
/// In a narrower room they would crowd the floor.
const PILASTERED_WIDTH: i32 = 9;
const PILASTER_HEIGHT: f32 = 2.6;

/// Pressed flat against the wall, so that its jambs take little floor.
fn doorway(at: Vec2, yaw: f32) -> Affine3A {
    place(lift(at, 0.0), yaw, 1.0)
        * Affine3A::from_scale_rotation_translation(vec3(1.0, 1.05, 0.75), Quat::IDENTITY, Vec3::Z * 0.25)
}

pub fn doors(draft: &mut Draft, &Mason { kit, layout, style, camera, .. }: &Mason, role: Role) {
    let (door, library) = (kit.named(&style.door), &kit.library);
    let mouth = vec2(layout.size.x as f32 / 2.0, 0.0);
    if role == Role::Terminus {
        draft.put(&library[kit.stock.tunnel], place(lift(mouth, 0.0), 0.0, 1.0), Paint::BODY);
    }
    for &exit in &layout.exits {
        let gate = draft.new_mover();
        draft.set.gates.push(gate);
        if layout.secret && layout.exits.last() == Some(&exit) {
            let model = &library[kit.stock.secret_door];
            let rubble = Paint { mover: gate, ..Paint::ALOFT.of(rgb(style.stone)) };
            draft.put_pieces(model, place(lift(exit, 0.0), 0.0, 1.0), |piece| {
                piece.part.map_or(Paint::ALOFT, |_| rubble)
            });
        // In the terminus the tunnel is the way out.
        } else if role != Role::Terminus || exit.distance(mouth) > 3.0 {
            let bars = door.part("gate");
            let paint = |is_gate| if is_gate { Paint { mover: gate, ..Paint::ALOFT } } else { Paint::BODY };
            draft.put_pieces(door, doorway(exit, 0.0), |piece| {
                paint(piece.part.is_some() && piece.part == bars)
            });
            draft.put_lights(door, doorway(exit, 0.0), None);
            draft.put(&library[kit.stock.doorstep], place(lift(exit, 0.0), 0.0, 1.0), Paint::FLOOR);
        }
    }
    if camera == Camera::FirstPerson {
        draft.put_pieces(door, doorway(layout.entrance, 180.0), |_| Paint::ALOFT.of(Vec3::splat(0.85)));
        for side in [-2.1, 2.1] {
            let at = lift(layout.entrance + Vec2::X * side, 2.0);
            if layout.is_floor((at.xz() - Vec2::Y / 2.0).as_ivec2()) {
                draft.put(&library[kit.stock.torch], place(at, 180.0, 1.1), Paint::ALOFT);
            }
        }
    }
}

/// Returns how many points it took.
pub fn prop(draft: &mut Draft, content: &Content, mason: &Mason, index: usize) -> usize {
    let (prop, library) = (&mason.layout.props[index], &mason.kit.library);
    let Some(spec) = content.props.get(&prop.kind).filter(|_| draft.takes(prop.at)) else { return 0 };
    let Some(model) = library.id(&spec.model).map(|id| &library[id]) else { return 0 };
    let (mut at, out) = (lift(prop.at, prop.lift), heading(prop.yaw.to_radians()));
    let is_side_torch = spec.mount == Mount::Wall && !model.lights.is_empty() && out.x.abs() > 0.9;
    if is_side_torch && mason.layout.size.x >= PILASTERED_WIDTH {
        let height =
            if mason.camera == Camera::FirstPerson { PILASTER_HEIGHT + 1.2 } else { PILASTER_HEIGHT };
        mason.pillar(draft, lift(prop.at, 0.0) + out * (PILASTER - 0.53), height);
        at += out * PILASTER;
    }
    let placement = place(at, prop.yaw, prop.scale);
    if prop.loot > 0 {
        let radius = spec.footprint[0].max(spec.footprint[1]) * prop.scale / 2.0;
        container(draft, model, prop, index as u16, radius);
    } else {
        draft.put(model, placement, if spec.mount == Mount::Flat { Paint::FLOOR } else { Paint::BODY });
    }
    model.pieces.iter().map(|piece| piece.surface.points.len()).sum()
}

fn container(draft: &mut Draft, model: &Model, prop: &Prop, index: u16, radius: f32) {
    let at = lift(prop.at, prop.lift);
    let (placement, lid_part, body) = (place(at, prop.yaw, prop.scale), model.part("lid"), draft.new_mover());
    let lid = lid_part.map(|part| Lid {
        mover: draft.new_mover(),
        pivot: placement.transform_point3(model.parts[part].pivot),
        hinge: placement.transform_vector3(Vec3::X).normalize(),
    });
    draft.put_pieces(model, placement, |piece| {
        let mover = lid.filter(|_| piece.part == lid_part).map_or(body, |lid| lid.mover);
        Paint { mover, ..Paint::ALOFT }
    });
    draft.put_lights(model, placement, Some(index));
    draft.set.containers.push(Container { prop: index, at, radius, colour: model.main_colour(), body, lid });
}
