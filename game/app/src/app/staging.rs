//! What lies behind the screens, and the music that goes with it.

use macroquad::math::Rect;
use ride::{Daily, Platform, Ride};
use sound::{Direction, Tension};

use super::{App, Page, RESTLESS_SECONDS};
use crate::jukebox::{self, Jukebox};
use crate::screens::start;
use crate::screens::station::{self, Visit};
use crate::screens::transition::Backdrop;
use crate::ui::Layout;
use crate::ui::motion::arrival;
use crate::{Hall, Sheet};

/// The home piece has faded by the time that a screen left alone falls asleep.
const MUSIC_FADES_SECONDS: f32 = 2.0;

/// What the screens remember of a visit to the station.
#[derive(Default)]
pub struct Browsing {
    pub looked_at: Option<usize>,
    /// The model on show, and for how many seconds it has been.
    exhibit: (String, f32),
}

impl App {
    /// The hall that is on top, or that lies under the sheet on top.
    fn hall(&self) -> Option<Hall> {
        self.sheets
            .iter()
            .rev()
            .find_map(|sheet| if let Sheet::Station(hall) = sheet { Some(*hall) } else { None })
    }

    pub(super) fn due_backdrop(&self) -> Backdrop {
        match self.session.ride() {
            Some(_) if self.page == Page::Sheet(Sheet::Card) => Backdrop::Card,
            Some(_) => Backdrop::Ride,
            None if self.studio.is_up() => Backdrop::Level,
            None if self.hall().is_some() => Backdrop::Station,
            None => Backdrop::Street,
        }
    }

    pub(super) fn is_dimmed(&self) -> bool {
        matches!(self.page, Page::Sheet(sheet) if !matches!(sheet, Sheet::Station(_) | Sheet::Card))
    }

    /// Paints the sky, moving while it is watched. Returns whether it is.
    fn paint_sky(&mut self, scenery: Rect, seconds: f32) -> bool {
        let is_calm = self.session.profile().settings.reduced_motion;
        let is_watched = !self.is_dimmed() && self.left_alone < RESTLESS_SECONDS && !is_calm;
        self.street_time += if is_watched { seconds } else { 0.0 };
        start::sky::paint(&mut self.canvas, scenery.bottom(), scenery.center().x, self.street_time);
        is_watched
    }

    pub(super) fn paint_street(&mut self, layout: Layout, seconds: f32) -> bool {
        let scenery = start::scenery(layout);
        let is_watched = self.paint_sky(scenery, seconds);
        self.backdrop = self.canvas.mark();
        let (content, sign) = (&self.rules.content, self.texts.get("title-sign"));
        let hero = &content.heroes[self.session.profile().locker.hero(content)].model;
        self.stage.show_street(
            scenery,
            if is_watched { seconds } else { 0.0 },
            &sign,
            hero,
            &mut self.canvas,
        );
        is_watched
    }

    pub(super) fn paint_station(&mut self, layout: Layout, seconds: f32, platform: &dyn Platform) -> bool {
        let mut free = station::scenery(layout);
        let is_watched = self.paint_sky(free, seconds);
        let (hall, profile) = (self.hall().unwrap_or(Hall::Concourse), self.session.profile());
        if hall == Hall::Wanted {
            free = station::wanted::paper(&mut self.canvas, layout);
        }
        self.backdrop = self.canvas.mark();
        let mut exhibit = station::exhibit(Visit {
            hall,
            content: &self.rules.content,
            profile,
            today: Daily::today(platform),
            looked_at: self.browsing.looked_at,
            leaf: self.leaf,
        });
        let (model, age) = &mut self.browsing.exhibit;
        *age += seconds;
        if model != exhibit.model {
            (*model, *age) = (exhibit.model.into(), 0.0);
        }
        if is_watched {
            exhibit.size *= 0.6 + 0.4 * arrival(*age * 0.6);
        }
        self.stage.show_exhibit(exhibit, free, self.street_time, &mut self.canvas);
        is_watched
    }

    pub(super) fn play_music(&mut self, platform: &mut dyn Platform) {
        let level = self.studio.playing.as_ref().map(|playing| playing.scene());
        let (content, scene) = (&self.rules.content, self.session.ride().map(Ride::scene).or(level));
        let direction = match (self.page, scene) {
            (Page::Play, Some(scene)) if scene.is_halted() || self.stage.is_celebrating() => None,
            (Page::Play, Some(scene)) => jukebox::direction(content, scene),
            _ if self.left_alone > RESTLESS_SECONDS - MUSIC_FADES_SECONDS => None,
            // A choice is a breather, and the settings are where the music is tried out.
            (Page::Offer | Page::Sheet(Sheet::Settings), Some(scene)) => jukebox::direction(content, scene)
                .map(|direction| Direction { tension: Tension::Calm, ..direction }),
            (Page::Result | Page::Sheet(Sheet::Card), _) | (_, None) => Some(Jukebox::HOME),
            (_, Some(_)) => None,
        };
        self.jukebox.play(direction, self.session.profile().settings.music, platform);
    }
}
