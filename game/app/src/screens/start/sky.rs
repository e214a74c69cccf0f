//! The dusk and the city behind the start screen's diorama.

use canvas::{CREAM, Canvas, Colour, Fill, Pose};
use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::theme::MINT;

/// The picture is laid out this high, down to the ground, and as wide as the window.
const HEIGHT: f32 = 1080.0;
const GRADIENT: [(f32, u32); 5] =
    [(0.0, 0x2A2380), (330.0, 0x6A45C8), (600.0, 0xF273A8), (800.0, 0xFFC27A), (HEIGHT, 0xFFC27A)];
const GROUND: Colour = Colour::hex(0x3A2A80);
const DECK: f32 = 530.0;

/// The same number from 0 to 1 for the same two arguments.
fn scatter(index: u32, stream: u32) -> f32 {
    let mixed =
        (index.wrapping_mul(0x9E37_79B9) ^ stream.wrapping_mul(0x85EB_CA6B)).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 15).wrapping_mul(0x297A_2D39) >> 16) as f32 / 65536.0
}

/// `ground` is where the city ends; `sun` the x behind the diorama.
pub fn paint(canvas: &mut Canvas, ground: f32, sun: f32, time: f32) {
    let (size, scale) = (canvas.view().size, ground / HEIGHT);
    let width = size.x / scale;
    canvas.posed(Pose::about(Vec2::ZERO, scale, 1.0), |canvas| {
        for pair in GRADIENT.windows(2) {
            canvas.band(
                Rect::new(0.0, pair[0].0, width, pair[1].0 - pair[0].0),
                Fill::hex(pair[0].1, pair[1].1),
            );
        }
        stars(canvas, width, time);
        canvas.glow(vec2(sun / scale, 680.0), 520.0, Colour::hex(0x4D3314));
        clouds(canvas, width, time);
        viaduct(canvas, width);
        train(canvas, (220.0 + time * 46.0) % (width + 500.0) - 40.0);
        skyline(canvas, width, 1, 730.0, Fill::hex(0xD870B4, 0xE98CA8));
        skyline(canvas, width, 2, 830.0, Fill::hex(0x8149B4, 0x4B3096));
        canvas.band(Rect::new(0.0, 860.0, width, HEIGHT - 860.0), Fill(GROUND.alpha(0.0), GROUND));
    });
    canvas.band(Rect::new(0.0, ground - 1.0, size.x, size.y - ground + 1.0), GROUND);
}

fn stars(canvas: &mut Canvas, width: f32, time: f32) {
    for star in 0..(width / 20.0) as u32 {
        let twinkle = 1.0 + 0.25 * (time * 2.0 + star as f32).sin();
        let size = (3.0 + scatter(star, 7).powi(3) * 9.0) * twinkle;
        let at = vec2(scatter(star, 3) * width, scatter(star, 4) * 468.0);
        canvas.star(at, 4, [size, size * 0.3], 0.0, CREAM.alpha(0.8));
    }
}

fn clouds(canvas: &mut Canvas, width: f32, time: f32) {
    let colour = Colour::hex(0xB86FD2);
    for (share, y, length) in [(0.07, 400.0, 75.0), (0.97, 470.0, 65.0)] {
        let at = vec2(share * width + (time * 0.2 + y).sin() * 14.0, y);
        canvas.line(at - Vec2::X * length, at + Vec2::X * length, 30.0, colour);
        canvas.disc(at + vec2(-10.0, -16.0), 30.0, colour);
        canvas.disc(at + vec2(30.0, -8.0), 22.0, colour);
    }
}

fn viaduct(canvas: &mut Canvas, width: f32) {
    let iron = Colour::hex(0xA552BC);
    for x in (10..width as u32 + 40).step_by(88).map(|x| x as f32) {
        canvas.band(Rect::new(x - 7.0, DECK, 14.0, 190.0), Fill(iron, Colour::hex(0xE07CB0)));
        for side in [-30.0, 30.0] {
            canvas.line(vec2(x, DECK + 38.0), vec2(x + side, DECK + 8.0), 6.0, iron);
        }
    }
    canvas.line(vec2(0.0, DECK + 4.0), vec2(width, DECK + 4.0), 12.0, iron);
}

fn train(canvas: &mut Canvas, front: f32) {
    for x in [1.0, 2.0, 3.0].map(|car| front - car * 114.0) {
        canvas.rect(Rect::new(x, DECK - 42.0, 110.0, 39.0), 12.0, Fill::hex(0x55309E, 0x6A38AC));
        canvas.line(vec2(x + 6.0, DECK - 12.0), vec2(x + 104.0, DECK - 12.0), 3.5, MINT);
        for window in [10.0, 34.0, 58.0, 82.0] {
            canvas.rect(Rect::new(x + window, DECK - 34.0, 18.0, 15.0), 4.0, Fill::hex(0xFFF0B0, 0xFFC870));
        }
    }
    canvas.glow(vec2(front - 2.0, DECK - 13.0), 26.0, Colour::hex(0xCCA64D));
}

fn skyline(canvas: &mut Canvas, width: f32, layer: u32, base: f32, walls: Fill) {
    let lit = Colour::hex(0xFFE0A0).alpha(0.35 * layer as f32);
    for house in 0..=(width / 70.0) as u32 + 1 {
        let corner = vec2(house as f32 * 70.0 - layer as f32 * 18.0, base - scatter(house, layer) * 130.0);
        canvas.rect(Rect::new(corner.x, corner.y, 72.0, HEIGHT + 8.0 - corner.y), 7.0, walls);
        for window in (0..18).filter(|&window| scatter(window + 18 * house, layer + 10) > 0.55) {
            let at = corner + vec2(10.0 + (window % 3) as f32 * 17.0, 16.0 + (window / 3) as f32 * 26.0);
            canvas.rect(Rect::new(at.x, at.y, 10.0, 14.0), 3.0, lit);
        }
    }
}
