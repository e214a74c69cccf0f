//! One-line hints for a first ride, and for the first with each hero. Each goes once the player has done what it says.

use canvas::{INK, Pose, SNOW, Style};
use content::Content;
use macroquad::math::Vec2;
use ride::Profile;
use world::{Act, Event, Hero, RoomState, Scene, Weapon};

use super::Device;
use crate::ui::motion::presence;
use crate::ui::theme::MINT;
use crate::ui::{Ui, centred};

/// A hint that is ignored for this many seconds of play makes way for the next.
const PATIENCE: f32 = 7.0;
/// Long enough to read it, however quick the player is.
const LEAST_SECONDS: f32 = 2.5;
const WIDTH: f32 = 630.0;
const FADE_SECONDS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
enum Lesson {
    Move,
    Door,
    Dash,
    Halt,
    /// What the class does as it moves, rests and dashes.
    Weapon,
    Charge,
    Trick,
}

impl Lesson {
    /// What matters most comes first, since a ride may be over before the last.
    const FIRST_RIDE: [Self; 6] = [Self::Move, Self::Door, Self::Dash, Self::Charge, Self::Halt, Self::Trick];
    const NEW_HERO: [Self; 3] = [Self::Weapon, Self::Charge, Self::Trick];

    fn is_due(self, scene: &Scene) -> bool {
        match self {
            Self::Move | Self::Weapon => true,
            Self::Door => scene.room.state == RoomState::Open,
            Self::Dash | Self::Charge | Self::Trick => !scene.monsters.is_empty(),
            Self::Halt => scene.room.number > 1,
        }
    }

    fn key(self, device: Device, class: &str) -> String {
        let key = match (self, device) {
            (Self::Weapon, _) => return format!("hint-{class}-move"),
            (Self::Charge, _) => return format!("hint-{class}-charge"),
            (Self::Trick, _) => return format!("hint-{class}-dash"),
            (Self::Move, Device::Keys) => "hint-move-keys",
            (Self::Move, _) => "hint-move",
            (Self::Door, _) => "hint-door",
            (Self::Dash, Device::Keys) => "hint-dash-keys",
            (Self::Dash, Device::DoubleTap) => "hint-dash-tap",
            (Self::Dash, Device::Flick) => "hint-dash-flick",
            (Self::Halt, Device::Keys) => "hint-halt-keys",
            (Self::Halt, _) => "hint-halt",
        };
        key.into()
    }
}

#[derive(Default)]
pub struct Coach {
    class: String,
    to_learn: Vec<Lesson>,
    /// With the real seconds that it has shown, and those at which it goes.
    showing: Option<(Lesson, f32, f32)>,
    played: f32,
}

impl Coach {
    pub fn new(profile: &Profile, content: &Content, hero: &Hero) -> Self {
        let to_learn = match profile.totals.rides {
            0 => Lesson::FIRST_RIDE.into(),
            _ if profile.heroes_played.contains(content.heroes.name(hero.kind)) => Vec::new(),
            _ => Lesson::NEW_HERO.into(),
        };
        Self { class: content.heroes[hero.kind].class.clone(), to_learn, ..Self::default() }
    }

    /// For what is too easily done by chance to count before it has been explained.
    fn learn_if_shown(&mut self, lesson: Lesson) {
        if self.showing.is_some_and(|showing| showing.0 == lesson) {
            self.learn(lesson);
        }
    }

    fn learn(&mut self, lesson: Lesson) {
        self.to_learn.retain(|&other| other != lesson);
    }

    pub fn observe(&mut self, event: &Event, scene: &Scene) {
        match event {
            Event::Dash { .. } => {
                self.learn(Lesson::Dash);
                self.learn_if_shown(Lesson::Trick);
            }
            Event::Room { .. } if scene.room.number > 1 => self.learn(Lesson::Door),
            Event::Attack { weapon: Weapon::Heavy, .. } => self.learn_if_shown(Lesson::Charge),
            Event::Kill { .. } => self.learn_if_shown(Lesson::Weapon),
            _ => {}
        }
    }

    pub fn follow(&mut self, scene: &Scene, seconds: f32) {
        if scene.hero.velocity.length() > scene.hero.top_speed() / 2.0 {
            self.learn(Lesson::Move);
        }
        let Some((lesson, age, end)) = self.showing else {
            // The shortest rides are nearly all duel.
            let has_time = scene.finale.act.is_ahead() || scene.finale.act == Act::Duel;
            let due = self.to_learn.iter().find(|lesson| lesson.is_due(scene) && has_time);
            (self.showing, self.played) = (due.map(|&lesson| (lesson, 0.0, f32::INFINITY)), 0.0);
            return;
        };
        self.played += seconds * scene.tempo;
        if self.played > PATIENCE {
            self.learn(lesson);
        }
        let end = match (lesson.is_due(scene), self.to_learn.contains(&lesson)) {
            (true, true) => end,
            (true, false) => end.min(age.max(LEAST_SECONDS) + FADE_SECONDS),
            (false, _) => end.min(age + FADE_SECONDS),
        };
        self.showing = (age < end).then_some((lesson, age + seconds, end));
    }

    pub fn is_teaching_to_move(&self) -> bool {
        matches!(self.showing, Some((Lesson::Move, ..)))
    }

    /// The key of the lesson that is up, and its opacity.
    pub fn advice(&self, device: Device) -> Option<(String, f32)> {
        self.showing.map(|(lesson, age, end)| (lesson.key(device, &self.class), presence(age, end)))
    }
}

pub fn hint(ui: &mut Ui, at: Vec2, key: &str, alpha: f32) {
    let text = ui.texts.get(key);
    let style = ui.sized(Style::new(28.0, SNOW));
    // A second line, rather than letters that are much smaller.
    let style = Some(style.fit(&text, WIDTH)).filter(|one| one.size > 0.85 * style.size).unwrap_or(style);
    let lines = style.wrap(&text, WIDTH + 1.0);
    let width = lines.clone().map(|line| style.width(line)).fold(0.0, f32::max);
    let plate = centred(at, width + 52.0, lines.count() as f32 * style.line_height() + 24.0);
    ui.posed(Pose { alpha, ..Pose::REST }, |ui| {
        ui.canvas.rect(plate, 30.0, INK.alpha(0.88));
        ui.canvas.outline(plate, 30.0, 3.0, MINT);
        ui.canvas.paragraph(&text, at, WIDTH + 1.0, style);
    });
}
