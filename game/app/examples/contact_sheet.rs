//! Takes a picture of every screen that the tests tour, and lays them out on a page. It needs a display.
//!
//! `cargo run -p laststop-app --example contact_sheet -- OUT 780x1688 [LANGUAGE]`

#[allow(dead_code, unused_imports, reason = "of the tests, only the tours are wanted")]
#[path = "../tests/screens"]
mod tests {
    pub mod menus;
    pub mod player;
    pub mod services;
    pub mod station;
}

use std::cell::RefCell;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use laststop_app::{Command, Easel, Image, Vec2};
use macroquad::window::get_internal_gl;
use tests::{menus, player, services, station};

fn main() {
    macroquad::Window::new("Contact sheet", async {
        if let Err(error) = run() {
            eprintln!("{error}");
            std::process::exit(1);
        }
    });
}

fn run() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "name a folder and a size, such as: out 780x1688";
    let mut args = env::args().skip(1);
    let (folder, size) = (PathBuf::from(args.next().ok_or(USAGE)?), args.next().ok_or(USAGE)?);
    let (width, height) = size.split_once('x').ok_or(USAGE)?;
    let mut phone = ride::FakePlatform { location: ride::Location::Precise, ..Default::default() };
    (phone.date, phone.languages) = (player::monday(8).timestamp(), args.collect());
    let mut player = player::Player::with(phone);
    player.pixels = Vec2::new(width.parse()?, height.parse()?);
    fs::create_dir_all(&folder)?;

    // SAFETY: there is one thread, and macroquad draws nothing until this returns.
    let gl = unsafe { get_internal_gl() }.quad_context;
    let studio = RefCell::new((Easel::new(gl)?, gl, Vec::new()));
    let shared = RefCell::new(None);
    menus::tour(&mut player, |player| {
        let (easel, gl, names) = &mut *studio.borrow_mut();
        player.wait(1.5);
        let page = format!("{:?}", player.app.page()).replace(|letter: char| !letter.is_alphanumeric(), "");
        names.push(format!("{:02}-{page}.png", names.len()));
        let image = easel.photograph(*gl, player.app.picture());
        // It is saved bottom row first.
        let bytes = image.bytes.rchunks(4 * image.width()).collect::<Vec<_>>().concat();
        Image { bytes, ..image }.export_png(&folder.join(&names[names.len() - 1]).to_string_lossy());
        if player.sees(Command::SharePicture) {
            player.tap(Command::SharePicture);
            player.app.share_card(&mut player.phone, |card| easel.photograph(*gl, card));
            shared.replace(player.phone.exported.pop());
        }
    });
    if let Some(card) = shared.into_inner() {
        fs::write(folder.join(card.name), card.bytes)?;
    }
    let tags =
        studio.into_inner().2.into_iter().map(|name| format!("<img src={name} title={name} width=240>\n"));
    Ok(fs::write(folder.join("index.html"), tags.collect::<String>())?)
}
