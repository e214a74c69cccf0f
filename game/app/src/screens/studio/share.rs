//! Getting a level to a friend, or onto a phone.

use canvas::{INK, SNOW, grown};
use macroquad::math::Rect;
use qrcodegen::QrCode;

use super::signs;
use crate::studio::Deed;
use crate::ui::{Emblem, ROW, TALL_ROW, Ui, cells, centred};

/// The blank modules round a code that a scanner needs.
const QUIET_ZONE: i32 = 4;

pub fn paint(ui: &mut Ui, (link, code): &(String, Option<QrCode>), can_send: bool) {
    let side = code.as_ref().map_or(0.0, |_| (ui.layout.column.h - 400.0).min(640.0));
    let about = match code {
        None => "share-too-large",
        Some(_) if link.starts_with("http") => "share-scan",
        Some(_) => "share-scan-installed",
    };
    let buttons = if can_send { ROW + TALL_ROW + 18.0 } else { TALL_ROW };
    ui.sheet("share-title", [side, 56.0, buttons], |ui, [picture, note, buttons]| {
        code.iter().for_each(|code| qr(ui, centred(picture.center(), side, side), code));
        ui.note(about, note);
        let foot = Rect { y: buttons.bottom() - TALL_ROW, h: TALL_ROW, ..buttons };
        if !can_send {
            return ui.pair((Deed::Export.into(), "share-file"), (Deed::CopyLink.into(), "share-copy"), foot);
        }
        let others = [(Deed::Export, signs::FILE, "share-file"), (Deed::CopyLink, signs::COPY, "share-copy")];
        for ((deed, sign, key), cell) in others.into_iter().zip(cells(Rect { h: ROW, ..buttons }, 2)) {
            ui.tile(deed.into(), cell, Emblem::Sign(sign), &ui.texts.get(key), false);
        }
        ui.primary(Deed::SendLink.into(), foot, Some(signs::SHARE), "share-send");
    });
}

/// In whole pixels to a module where there are enough, which is what a camera reads best.
fn qr(ui: &mut Ui, square: Rect, code: &QrCode) {
    let (size, scale) = (code.size(), ui.layout.view.scale);
    let pixels = square.w * scale / (size + 2 * QUIET_ZONE) as f32;
    let module = if pixels >= 2.0 { pixels.floor() } else { pixels } / scale;
    let corner = ((square.center() - module * size as f32 / 2.0) * scale).round() / scale;
    ui.canvas.plate(grown(square, -4.0), 20.0, SNOW);
    for y in 0..size {
        let row: Vec<i32> = (0..size).filter(|&x| code.get_module(x, y)).collect();
        for run in row.chunk_by(|a, b| a + 1 == *b) {
            let (left, top) = (corner.x + run[0] as f32 * module, corner.y + y as f32 * module);
            ui.canvas.band(Rect::new(left, top, run.len() as f32 * module, module), INK);
        }
    }
}
