//! All that lies over the room during a ride.

mod banner;
mod boss;
mod card;
mod champion;
mod coach;
mod controls;
mod metro;
mod quest;
mod signs;
mod status;

use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Act, Event, Scene};

pub use card::TripView;
pub use controls::stick;
pub use quest::{QuestLine, progress};
pub use status::{Status, modifiers};

use super::{offer, rough};
use crate::Texts;
use crate::ui::{Layout, MARGIN, Ui};

/// The dock waits this long, so that a thumb which only shifts its grip cannot land on it.
const DOCK_DELAY: f32 = 0.35;
const TALL: f32 = 1480.0;

/// How the player dashes, which the hints have to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Flick,
    DoubleTap,
    Keys,
}

/// The player's side of the picture.
#[derive(Clone, Copy)]
pub struct Hands {
    pub device: Device,
    pub left_hand: bool,
    /// The stick's base and knob.
    pub stick: Option<(Vec2, Vec2)>,
}

#[derive(Default)]
pub struct Hud {
    pub alert: banner::Alert,
    /// The player has declined to give a rough length.
    pub skips_minutes: bool,
    pub quest: QuestLine,
    metro: metro::Metro,
    status: Status,
    boss: boss::BossBar,
    call: banner::Call,
    introduction: champion::Introduction,
    coach: coach::Coach,
    halted_for: f32,
    laid_open_for: f32,
}

impl Hud {
    pub fn new(profile: &ride::Profile, content: &Content, scene: &Scene) -> Self {
        Self { coach: coach::Coach::new(profile, content, &scene.hero), ..Self::default() }
    }

    pub fn observe(&mut self, event: &Event, scene: &Scene, content: &Content, texts: &Texts) {
        self.call.observe(event, scene, content, texts);
        self.coach.observe(event, scene);
        self.quest.observe(event, scene, content, texts);
    }

    /// Lets the words on screen grow old.
    pub fn age(&mut self, seconds: f32) {
        self.alert.age(seconds);
        self.call.age(seconds);
    }

    /// `lifted` while the world is halted for want of a thumb.
    pub fn follow(&mut self, content: &Content, scene: &Scene, lifted: bool, seconds: f32) {
        self.metro.follow(content, scene, seconds);
        self.status.follow(scene, seconds);
        self.quest.follow(scene, self.introduction.is_showing(scene), seconds);
        self.boss.follow(&scene.finale, seconds);
        self.introduction.follow(scene);
        self.coach.follow(scene, seconds);
        let count = |holds: bool, so_far: f32| if holds { so_far + seconds } else { 0.0 };
        self.halted_for = count(lifted, self.halted_for);
        self.laid_open_for = count(matches!(scene.finale.act, Act::LaidOpen { .. }), self.laid_open_for);
    }

    /// What is left for the room, which makes way for the boss's bar.
    pub fn arena(&self, layout: Layout) -> Rect {
        let (arena, bar) = (layout.arena(), if layout.view.landscape { 0.0 } else { self.boss.height() });
        Rect { y: arena.y + bar, h: arena.h - bar, ..arena }
    }

    /// Where the gauges end, with the alert and the boss's bar.
    pub fn foot(&self, layout: Layout) -> f32 {
        layout.below_hud() + self.alert.height() + self.boss.height() + self.quest.height()
    }

    /// The trip card alone, for a page that dims the rest.
    pub fn paint_card(&self, ui: &mut Ui, scene: &Scene, trip: TripView, has_buttons: bool) {
        card::paint(ui, trip, &self.metro, scene.finale.act, has_buttons && !trip.run_is_over);
    }

    /// The trip card and the gauges under it.
    pub fn paint(&self, ui: &mut Ui, content: &Content, scene: &Scene, trip: TripView) {
        signs::paint(ui, content, scene);
        self.paint_card(ui, scene, trip, true);
        let mut top = Self::under_card(ui) + 6.0 + self.alert.height();
        // The hero's own bar stands in, so that the alert pushes nothing over the boss.
        if self.alert.height() > 0.0 && scene.finale.act.is_on_stage() && !ui.layout.view.landscape {
            top = top.max(Self::under_card(ui) + status::HEIGHT + 14.0) - 8.0;
        } else {
            self.status.paint(ui, top, scene);
            top += status::HEIGHT + 8.0;
        }
        self.boss.paint(ui, top, content, &scene.finale);
        self.quest.paint(ui, top, content, scene);
        if !self.introduction.is_showing(scene) {
            self.quest.paint_bark(ui, content);
        }
        modifiers(ui, top + self.boss.height() + self.quest.height(), content, &scene.hero);
        if ui.layout.view.landscape {
            let Rect { x, w, .. } = ui.layout.column;
            let top = ui.layout.column.bottom() - offer::BUILD_HEIGHT;
            offer::build(
                ui,
                Rect::new(x + MARGIN, top, w - 2.0 * MARGIN, offer::BUILD_HEIGHT),
                content,
                &scene.hero.build,
            );
        }
        let arena = ui.layout.arena();
        let call = match scene.finale.act {
            Act::LaidOpen { .. } | Act::LastBlow => return,
            // The head of the room is the boss's.
            Act::Duel | Act::StandOff(_) | Act::Fallen => ui.layout.column.bottom() - 130.0,
            _ => arena.y + self.alert.height() + 120.0,
        };
        let mut call = vec2(arena.center().x, call);
        if self.introduction.is_showing(scene) {
            // On the track below the room, where it hides no monster.
            let rise = if Self::introduces_at_the_foot(ui.layout, scene) { 44.0 } else { 130.0 };
            self.introduction.paint(ui, ui.layout.column.bottom() - rise, content, scene);
            call.y = call.y.min(ui.layout.column.bottom() - 210.0);
        }
        self.call.paint(ui, call);
    }

    /// `hands` is `None` while a bot plays.
    pub fn paint_controls(&self, ui: &mut Ui, scene: &Scene, trip: TripView, hands: Option<Hands>) {
        let foot = vec2(ui.layout.arena().center().x, ui.layout.column.bottom() - 34.0);
        let is_docked = self.is_docked();
        if let Act::LaidOpen { resolve, .. } = scene.finale.act {
            controls::last_blow(
                ui,
                foot - Vec2::Y * 140.0,
                self.laid_open_for,
                resolve,
                hands.map_or(Device::Flick, |hands| hands.device),
            );
        } else if let Some(hands) = hands {
            let is_foot_taken = self.quest.is_barking()
                || (self.introduction.is_showing(scene) && Self::introduces_at_the_foot(ui.layout, scene));
            if let Some((key, alpha)) = self.hint(hands.device).filter(|_| !is_foot_taken) {
                coach::hint(ui, self.hint_spot(ui.layout, scene.finale.act), &key, alpha);
            }
            if is_docked {
                controls::dock(ui, self.halted_for - DOCK_DELAY, trip, hands.left_hand);
            }
            if is_docked && trip.needs_minutes && !self.skips_minutes {
                rough::card(ui, self.halted_for - DOCK_DELAY, hands.left_hand);
            }
        }
        if let Some((base, knob)) = hands.and_then(|hands| hands.stick) {
            stick(ui.canvas, base, knob, scene.hero.dash_cooldown.progress());
        }
    }

    /// Last of all, so that no panel can hide it.
    pub fn paint_alert(&self, ui: &mut Ui) {
        self.alert.paint(ui, Self::under_card(ui));
    }

    /// The key of the hint that is up, and its opacity. A halted world explains itself before all else.
    pub fn hint(&self, device: Device) -> Option<(String, f32)> {
        if self.is_docked() && !self.coach.is_teaching_to_move() {
            Some(("hint-halted".into(), 1.0))
        } else {
            self.coach.advice(device)
        }
    }

    pub fn call(&self) -> Option<&str> {
        self.call.words()
    }

    fn is_docked(&self) -> bool {
        self.halted_for > DOCK_DELAY
    }

    /// Where a hint hides no floor: on the track below the room, if the screen is tall enough to show it.
    fn hint_spot(&self, layout: Layout, act: Act) -> Vec2 {
        let Layout { view, column } = layout;
        let y = match view.size.y {
            _ if view.landscape => column.center().y + 60.0,
            height if height >= TALL || act.is_on_stage() => column.bottom() - 34.0,
            _ => self.foot(layout) + 40.0,
        };
        vec2(column.center().x, y)
    }

    /// An elite is named while the hero stands at the entrance, which a higher plate would hide.
    fn introduces_at_the_foot(layout: Layout, scene: &Scene) -> bool {
        !layout.view.landscape && !scene.finale.act.is_on_stage()
    }

    fn under_card(ui: &Ui) -> f32 {
        ui.layout.column.y + card::HEIGHT + 12.0
    }
}

#[cfg(test)]
mod tests {
    use canvas::{Insets, Viewport};

    use super::*;

    #[test]
    fn on_a_short_screen_a_hint_leaves_the_head_of_the_room_to_the_boss() {
        let layout = Layout::new(Viewport::new(vec2(360.0, 640.0), Insets::default()));
        let (hud, middle) = (Hud::default(), layout.arena().center().y);
        assert!(hud.hint_spot(layout, Act::Awaited).y < middle);
        assert!(hud.hint_spot(layout, Act::Duel).y > middle);
    }
}
