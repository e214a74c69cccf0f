//! Puts a frame's picture together, from the back to the front.

use ride::{Camera, Daily, DashGesture, Location, Platform, Ride};
use stage::Framing;

use super::{App, Page};
use crate::Sheet;
use crate::screens::hud::{Device, Hands, TripView};
use crate::screens::journal::Journal;
use crate::screens::result::card::{self, Card};
use crate::screens::search::Searching;
use crate::screens::station::Visit;
use crate::screens::transition::Backdrop;
use crate::screens::{
    crash, install, invitation, keys, location, memory, offer, packs, pause, question, result, search,
    servers, settings, start, station, studio, talk, transfer, transit,
};
use crate::ui::{Layout, Ui};

/// By this age a page has finished arriving.
const SETTLED_SECONDS: f32 = 10.0;

fn trip_of(ride: &Ride) -> TripView<'_> {
    TripView {
        goal: &ride.plan().goal,
        outlook: ride.outlook(),
        waiting: ride.is_waiting(),
        needs_minutes: ride.needs_minutes(),
        is_daily: ride.daily().is_some(),
        run_is_over: ride.ending().is_some(),
    }
}

impl App {
    pub(super) fn trip(&self) -> Option<TripView<'_>> {
        self.session.ride().map(trip_of)
    }

    /// Returns whether the stage has moved since the last frame.
    pub(super) fn paint(&mut self, platform: &dyn Platform, seconds: f32) -> bool {
        std::mem::swap(&mut self.canvas, &mut self.last_canvas);
        self.canvas.begin(self.view);
        self.targets.clear();
        let layout = Layout::new(self.view);
        let backdrop = self.due_backdrop();
        let stage_moves = match backdrop {
            Backdrop::Street => self.paint_street(layout, seconds),
            Backdrop::Station => self.paint_station(layout, seconds, platform),
            Backdrop::Ride => self.paint_room(layout, seconds),
            Backdrop::Level => self.paint_level(layout, seconds),
            Backdrop::Card => {
                self.paint_card_back(card::preview(layout));
                false
            }
        };
        self.transition.follow(
            backdrop,
            self.is_dimmed(),
            self.session.profile().settings.reduced_motion,
            seconds,
        );
        self.transition.paint_fade(&mut self.canvas);
        self.paint_screens(backdrop, layout, platform);
        stage_moves
    }

    fn paint_room(&mut self, layout: Layout, seconds: f32) -> bool {
        let Some(ride) = self.session.ride() else { return false };
        let settings = self.session.profile().settings;
        let framing = Framing {
            free: self.run.hud.arena(layout),
            dt: seconds,
            between: if ride.ending().is_some() { 1.0 } else { ride.between() },
            camera: match settings.camera {
                Camera::Overhead => stage::Camera::Overhead,
                Camera::FirstPerson => stage::Camera::FirstPerson,
            },
            shake: settings.shake && !settings.reduced_motion,
            calm: settings.reduced_motion,
        };
        self.backdrop = self.canvas.mark();
        self.stage.show_ride(&self.rules.content, ride.scene(), &framing, &mut self.canvas);
        !self.stage.is_still()
    }

    /// In play, or as the editor's picture.
    fn paint_level(&mut self, layout: Layout, seconds: f32) -> bool {
        let (content, settings) = (&self.rules.content, self.session.profile().settings);
        let (desk, bench) = (studio::Desk::new(layout, self.studio.wants_preview), &mut self.studio.bench);
        let Some(work) = &self.studio.work else { return false };
        bench.lens = bench.lens.over(work.level().size(), desk.board);
        self.backdrop = self.canvas.mark();
        match (&self.studio.playing, desk.preview) {
            (Some(playing), _) => {
                let (free, calm) = (studio::arena(layout), settings.reduced_motion);
                let (camera, shake) = (stage::Camera::Overhead, settings.shake && !calm);
                let framing = Framing { free, dt: seconds, between: playing.between(), camera, shake, calm };
                self.stage.show_ride(content, playing.scene(), &framing, &mut self.canvas);
            }
            (None, Some(free)) => {
                let focus = bench.focus.unwrap_or(bench.lens.middle());
                self.stage.show_preview(
                    content,
                    work.picture(content),
                    focus,
                    free,
                    seconds,
                    &mut self.canvas,
                );
            }
            (None, None) => self.stage.show_nothing(),
        }
        !self.stage.is_still()
    }

    pub(super) fn hands(&self) -> Hands {
        let settings = self.session.profile().settings;
        let device = match settings.dash {
            _ if self.steering.by_keys => Device::Keys,
            DashGesture::Flick => Device::Flick,
            DashGesture::DoubleTap => Device::DoubleTap,
        };
        Hands { device, left_hand: settings.left_hand, stick: self.steering.thumb.stick() }
    }

    fn paint_screens(&mut self, backdrop: Backdrop, layout: Layout, platform: &dyn Platform) {
        let (location, now) = (platform.location(), || platform.wall_time().timestamp());
        let (hands, abilities, ends_run) =
            (self.hands(), self.shell.abilities, self.session.has_run_to_lose());
        let asking = self.asking(location);
        let objection = self.objection();
        let Self { session, form, finder, page, run, .. } = self;
        let (content, memory) = (&self.rules.content, session.memory());
        let searching = Searching {
            choices: &session.profile().services,
            has_location: location != Location::Unavailable,
            knows_position: session.rough_position().is_some(),
            leaf: self.leaf,
        };
        let ride::Settings { reduced_motion: calm, large_text, left_hand, .. } = session.profile().settings;
        let ui = &mut Ui {
            canvas: &mut self.canvas,
            targets: &mut self.targets,
            texts: &self.texts,
            stage: &mut self.stage,
            layout,
            page_age: self.page_age + if calm { SETTLED_SECONDS } else { 0.0 },
            calm,
            large_text,
            left_hand,
            has_text_field: abilities.text_field,
            by_keys: self.steering.by_keys && *page != Page::Play,
        };
        let ride = session.ride().map(|ride| (ride, ride.scene(), trip_of(ride)));
        let showing =
            studio::Showing { studio: &self.studio, content, library: session.levels(), leaf: self.leaf };
        match ride {
            _ if matches!(backdrop, Backdrop::Station | Backdrop::Card) => {}
            Some((_, scene, trip)) => run.hud.paint(ui, content, scene, trip),
            None if self.studio.is_up() => studio::paint(ui, showing, *page, hands),
            None => start::title(ui),
        }
        if backdrop == Backdrop::Ride && *page != Page::Play {
            ui.layout = layout.over_arena();
        }
        match (*page, ride) {
            (Page::Start, _) => {
                start::paint(ui, form, searching.has_location.then_some(memory));
                start::station_button(ui, session.profile(), content);
                install::offer(ui, abilities.install);
            }
            (Page::Sheet(Sheet::Station(hall)), _) => {
                let (profile, today, looked_at) =
                    (session.profile(), Daily::today(platform), self.browsing.looked_at);
                station::paint(ui, Visit { hall, content, profile, today, looked_at, leaf: self.leaf })
            }
            (Page::Held, _) => {
                if let Some(scene) = session.held().map(Ride::scene) {
                    start::held(ui, content.monsters.name(scene.finale.boss), scene.tally.loot());
                }
            }
            (Page::Sheet(Sheet::OtherTrip), _) => start::other::paint(ui, form),
            (Page::Sheet(Sheet::Places), _) => start::places::list(ui, form, memory, self.leaf),
            (Page::Sheet(Sheet::Place(index)), _) => start::places::one(ui, index, memory),
            (Page::Sheet(Sheet::AddPlace), _) => start::add::paint(ui, &form.draft, memory, searching),
            (Page::Sheet(Sheet::Hits), _) => search::hits(ui, &finder.hits, searching),
            (Page::Sheet(Sheet::Stops), _) => transit::stops(ui, finder, searching),
            (Page::Sheet(Sheet::Departures), _) => transit::departures(ui, finder, searching, now()),
            (Page::Sheet(Sheet::Calls), _) => transit::calls(ui, finder, searching, now()),
            (Page::Sheet(Sheet::Ask(asked)), _) => {
                question::paint(ui, asked, &self.answer, objection.as_deref())
            }
            (Page::Sheet(Sheet::Erase(erasure)), _) => memory::confirm(ui, erasure, memory),
            (Page::Sheet(Sheet::Memory), _) => memory::paint(ui, memory, self.leaf),
            (Page::Sheet(Sheet::Servers), _) => servers::paint(ui, searching.choices),
            (Page::Sheet(Sheet::Settings), _) => {
                let mut shown = session.profile().settings;
                shown.music = Some(self.jukebox.is_on(shown.music));
                settings::paint(ui, self.comfort.tab, &shown, abilities)
            }
            (Page::Sheet(Sheet::Credits), _) => crate::screens::credits::paint(ui, self.leaf),
            (Page::Sheet(Sheet::Packs), _) => packs::paint(ui, session.packs(), self.leaf),
            (Page::Sheet(Sheet::Transfer), _) => transfer::paint(ui, self.shell.exports_places),
            (Page::Sheet(Sheet::TakeProfile), _) => self
                .shell
                .offered_profile
                .iter()
                .for_each(|new| transfer::confirm(ui, session.profile(), new)),
            (Page::Sheet(Sheet::Keys), _) => keys::paint(ui, &session.profile().keys, self.comfort.rebinding),
            (Page::Sheet(Sheet::Location), _) => location::paint(ui, asking),
            (Page::Sheet(Sheet::Invitation), _) => {
                self.shell.invitation.iter().for_each(|goal| invitation::paint(ui, goal, ends_run))
            }
            (Page::Sheet(Sheet::Crash), _) => crash::paint(ui),
            (Page::Sheet(Sheet::Studio(panel)), _) => {
                studio::sheet(ui, panel, showing, || super::levels::address(platform), abilities.share_sheet)
            }
            (Page::Sheet(Sheet::Install), _) => install::steps(ui),
            (Page::Play, Some((ride, scene, trip))) => {
                run.hud.paint_controls(ui, scene, trip, (!ride.is_piloted()).then_some(hands))
            }
            (Page::Offer, Some((_, scene, _))) => match scene.quests.talk() {
                Some(visitor) => talk::paint(ui, content, visitor),
                None => offer::paint(ui, content, scene),
            },
            (Page::Sheet(Sheet::Journal(tab)), _) => {
                let scene = ride.map(|(_, scene, _)| scene);
                Journal::new(content, session.profile(), scene, self.leaf).paint(ui, tab)
            }
            (Page::Result, Some((ride, _, trip))) => {
                result::paint(ui, ride, trip, session.profile(), &run.news, &self.rules)
            }
            (Page::Sheet(Sheet::Card), Some((ride, ..))) => {
                ui.posed(card::preview(layout), |ui| Card::of(ride, content).paint_front(ui));
                card::paint_choices(ui);
            }
            (Page::Sheet(Sheet::Pause), Some((_, scene, trip))) => pause::paint(ui, content, scene, trip),
            (Page::Sheet(Sheet::Trip), Some((_, _, trip))) => pause::corrections(ui, trip),
            (Page::Editor | Page::Verdict, _) | (_, None) => {}
        }
        ui.layout = layout;
        // The trip outranks the upgrades on offer, and a correction is there to be seen on the line.
        if let (Page::Offer | Page::Sheet(Sheet::Trip), Some((_, scene, trip))) = (*page, ride) {
            run.hud.paint_card(ui, scene, trip, *page == Page::Offer);
        }
        self.transition.paint_doors(ui.canvas);
        run.hud.paint_alert(ui);
        self.notices.paint(ui, if ride.is_some() { run.hud.foot(layout) } else { layout.column.y });
        run.hud.alert.paint_flood(ui);
    }
}
