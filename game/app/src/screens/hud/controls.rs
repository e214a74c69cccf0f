//! What lies under the thumb: the stick, the halted world's buttons, and the call for the last blow.

use canvas::{Canvas, Colour, Face, GOLD, INK, Pose, SNOW, Style};
use macroquad::math::{Rect, Vec2, vec2};

use super::{Device, TripView};
use crate::input::Thumb;
use crate::ui::motion::{arrival, pulse};
use crate::ui::theme::{AMBER, DUSK, PILL, TEAL};
use crate::ui::{GAP, MARGIN, Symbol, Ui, centred};
use crate::{Command, Sheet};

const KNOB: Face = Face::hex(0xFFFFFF, 0xDDE6FF, 0x8E9AD8);
const DOCK_BUTTON: Vec2 = vec2(124.0, 100.0);

/// `dash` is how far the dash has recovered, from 0 to 1.
pub fn stick(canvas: &mut Canvas, base: Vec2, knob: Vec2, dash: f32) {
    canvas.disc(base, Thumb::RING, INK.alpha(0.4));
    canvas.disc(base, Thumb::RING, SNOW.alpha(0.1));
    canvas.ring(base, Thumb::RING, 4.0, SNOW.alpha(if dash < 1.0 { 0.25 } else { 0.7 }));
    if dash < 1.0 {
        canvas.arc(base, Thumb::RING - 2.0, 6.0, dash, Colour::hex(0x6FC0FF));
    }
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        Symbol::Chevron(way).paint(canvas, base + way * 68.0, 20.0, Colour::hex(0xD9D5F5));
    }
    canvas.button(centred(knob, 78.0, 84.0), 40.0, KNOB, 0.0);
}

/// A column at the thumb's edge of the screen, which leaves the middle free to drag in.
pub fn dock(ui: &mut Ui, age: f32, trip: TripView, left_hand: bool) {
    let safe = if ui.layout.view.landscape { ui.layout.view.safe } else { ui.layout.column };
    let (x, outwards) = if left_hand {
        (safe.x + MARGIN - 10.0, -1.0)
    } else {
        (safe.right() - MARGIN + 10.0 - DOCK_BUTTON.x, 1.0)
    };
    let bottom = ui.layout.column.bottom() - 84.0;
    let [pause, time, word] = [1.0, 2.0, 3.0]
        .map(|row| Rect::new(x, bottom - row * (DOCK_BUTTON.y + GAP), DOCK_BUTTON.x, DOCK_BUTTON.y));
    let shift = Vec2::X * outwards * (1.0 - arrival(age)) * 160.0;
    ui.posed(Pose { shift, scale: 1.0, alpha: arrival(age).min(1.0) }, |ui| {
        let (correction, label) = trip.word();
        ui.sign_chip(Command::Correct(correction), word, TEAL, Symbol::Pin, label);
        ui.sign_chip(Command::Open(Sheet::Trip), time, DUSK, Symbol::Clock, "dock-trip");
        ui.sign_chip(Command::Open(Sheet::Pause), pause, DUSK, Symbol::Pause, "dock-pause");
    });
}

/// `resolve` fills from 0 to 1 as the hero pushes towards the boss.
pub fn last_blow(ui: &mut Ui, at: Vec2, time: f32, resolve: f32, device: Device) {
    let how = match device {
        Device::Flick => "strike-flick",
        Device::DoubleTap => "strike-tap",
        Device::Keys => "strike-keys",
    };
    ui.posed(Pose::about(at, arrival(time) * (1.0 + 0.06 * pulse(time, 2.0)), 1.0), |ui| {
        ui.canvas.blurred(centred(at + Vec2::Y * 20.0, 520.0, 190.0), 90.0, 60.0, INK.alpha(0.65));
        for step in [0.0, 1.0, 2.0] {
            let (spot, lit) = (at - Vec2::Y * (96.0 + step * 40.0), pulse(time - step * 0.14, 1.6));
            Symbol::Chevron(Vec2::NEG_Y).paint(ui.canvas, spot + Vec2::Y * 4.0, 80.0, INK);
            Symbol::Chevron(Vec2::NEG_Y).paint(ui.canvas, spot, 72.0, AMBER.mix(SNOW, lit));
        }
        let now = ui.texts.get("strike-now");
        ui.canvas.shout(&now, at, Style::new(104.0, GOLD).tracking(0.03).fit(&now, 620.0));
        let how = ui.texts.get(how);
        ui.canvas.shout(&how, at + Vec2::Y * 86.0, Style::new(34.0, SNOW).fit(&how, 620.0));
        if resolve > 0.0 {
            let gauge = centred(at + Vec2::Y * 134.0, 300.0, 18.0);
            ui.canvas.plate(gauge, 9.0, PILL);
            ui.canvas.rect(Rect { w: gauge.w * resolve.min(1.0), ..gauge }, 9.0, GOLD);
        }
    });
}
