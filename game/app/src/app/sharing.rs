//! Sharing a result, as a picture or in words.

use canvas::Pose;
use macroquad::texture::Image;
use ride::{File, Platform};

use super::{App, Picture};
use crate::screens::result::card::{self, Card};
use crate::ui::{Layout, Targets, Ui};

/// The same for every card, so that it tells nothing either.
const FILE_NAME: &str = "LastStopDungeon.png";

impl App {
    pub(super) fn share_words(&mut self, platform: &mut dyn Platform) {
        let Some(ride) = self.session.ride() else { return };
        let text = Card::of(ride, &self.rules.content).boast(&self.texts);
        if self.shell.abilities.share_sheet {
            platform.share(&text);
        } else {
            platform.copy(&text);
            self.notices.push(self.texts.get("result-copied"));
        }
    }

    /// If the player has asked for the card, has it photographed and hands it over.
    /// Call it between a frame and its drawing, where there is something to draw with.
    pub fn share_card(&mut self, platform: &mut dyn Platform, photograph: impl FnOnce(Picture) -> Image) {
        if !std::mem::take(&mut self.wants_card) {
            return;
        }
        // On a canvas of its own, so that nothing else on the screen can get into it.
        self.canvas.begin(card::viewport());
        self.paint_card_back(Pose::REST);
        let Some(ride) = self.session.ride() else { return };
        Card::of(ride, &self.rules.content).paint_front(&mut Ui {
            canvas: &mut self.canvas,
            targets: &mut Targets::default(),
            texts: &self.texts,
            stage: &mut self.stage,
            layout: Layout::new(card::viewport()),
            page_age: 0.0,
            has_text_field: false,
            by_keys: false,
            calm: true,
            large_text: false,
            left_hand: false,
        });
        match png_of(&photograph(self.picture())) {
            Ok(bytes) => platform.export(File { name: FILE_NAME.into(), bytes }),
            Err(error) => self.tell("file-not-exported", &error.to_string()),
        }
        self.paint(platform, 0.0);
    }

    pub(super) fn paint_card_back(&mut self, pose: Pose) {
        let Some(ride) = self.session.ride() else { return };
        let free = card::paint_back(&mut self.canvas, pose);
        self.backdrop = self.canvas.mark();
        self.stage.show_exhibit(Card::of(ride, &self.rules.content).exhibit(), free, 0.0, &mut self.canvas);
    }
}

/// With no metadata.
fn png_of(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::FilterType::Paeth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.bytes)?;
    writer.finish()?;
    Ok(bytes)
}
