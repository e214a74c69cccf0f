//! One frame of the whole game, with no window: input in, pictures out.

mod comfort;
mod commands;
mod description;
mod files;
mod finding;
mod levels;
mod locating;
mod mishaps;
mod offering;
mod packs;
mod painting;
mod places;
mod routing;
mod sharing;
mod shell;
mod sketching;
mod staging;
mod typing;

use std::rc::Rc;
use std::time::Duration;

use canvas::{Canvas, Insets, Mark, Viewport};
use content::ContentError;
use macroquad::math::{Rect, Vec2};
use ride::{Language, News, OffScreen, Platform, Ride, Session};
use sound::Cue;
use stage::Stage;
use world::{Act, Event, Rules, Stick, TICK};

use self::packs::Assets;
pub use self::packs::check;
use crate::cues::Speaker;
use crate::finder::Finder;
use crate::form::Form;
use crate::input::{Input, Steering, Timing};
use crate::jukebox::Jukebox;
use crate::screens::hud::Hud;
use crate::screens::notices::Notices;
use crate::screens::transition::Transition;
use crate::text_box::TextBox;
use crate::ui::Targets;
use crate::{Command, Sheet, Texts};

/// Animations take no longer step than this, whatever the frame took.
const LONGEST_STEP: f32 = 0.25;
/// How long the start screen goes on moving once it is left alone.
const RESTLESS_SECONDS: f32 = 20.0;
/// How long a trip has to be guessed at before the player is told that the signal is lost.
const LOST_AFTER_SECONDS: f32 = 25.0;

/// What has the player's attention, and takes their input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Start,
    /// The start screen, with a finale to finish or bank.
    Held,
    Play,
    /// Upgrades to pick from, or a character to answer.
    Offer,
    Result,
    Editor,
    /// A level that was played is won or lost.
    Verdict,
    Sheet(Sheet),
}

/// What a frame asks of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Moving,
    /// The picture is the last frame's, but the trip's clock runs on.
    Still,
    /// Nothing changes until there is input.
    Asleep,
}

/// All that there is to draw.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub stage: &'a Stage,
    pub canvas: &'a Canvas,
    /// All of the canvas before this lies behind the stage.
    pub backdrop: Mark,
}

/// What the screens remember of one run.
#[derive(Default)]
struct Run {
    hud: Hud,
    in_vault: bool,
    guessing_for: f32,
    /// As of when the result last came up.
    news: Vec<News>,
}

pub struct App {
    session: Session,
    rules: Rc<Rules>,
    texts: Texts,
    speaker: Speaker,
    jukebox: Jukebox,
    stage: Stage,
    canvas: Canvas,
    last_canvas: Canvas,
    /// All of the canvas before this lies behind the stage.
    backdrop: Mark,
    view: Viewport,

    targets: Targets,
    steering: Steering,
    timing: Timing,
    grip: Option<routing::Grip>,

    form: Form,
    offering: offering::Offering,
    finder: Finder,
    /// To the question on top.
    answer: TextBox,
    /// Of the list on top.
    leaf: usize,
    browsing: staging::Browsing,
    transition: Transition,
    /// The player has asked for the result as a picture.
    wants_card: bool,
    errand: Option<locating::Errand>,
    shell: shell::Shell,
    comfort: comfort::Comfort,
    studio: crate::studio::Studio,
    sheets: Vec<Sheet>,
    notices: Notices,
    mishaps: mishaps::Mishaps,
    run: Run,
    page: Page,
    page_age: f32,
    /// Seconds since the last input.
    left_alone: f32,
    street_time: f32,
    clock: Duration,
}

impl App {
    pub fn new(mut session: Session, platform: &dyn Platform) -> Result<Self, ContentError> {
        let comfort = comfort::Comfort::new(Language::best_of(&platform.languages()));
        let language = comfort.language(session.profile().settings.language);
        let Assets { rules, texts, speaker, jukebox, stage } =
            Assets::at_start(&mut session, language, platform)?;
        let mut app = Self {
            texts,
            comfort,
            speaker,
            stage,
            jukebox,
            canvas: Canvas::default(),
            last_canvas: Canvas::default(),
            backdrop: Mark::default(),
            view: Viewport::default(),
            targets: Targets::default(),
            steering: Steering::default(),
            timing: Timing::default(),
            grip: None,
            form: Form::default(),
            offering: offering::Offering::Due,
            finder: Finder::default(),
            answer: TextBox::default(),
            leaf: 0,
            browsing: staging::Browsing::default(),
            transition: Transition::default(),
            wants_card: false,
            errand: None,
            shell: shell::Shell::default(),
            studio: Default::default(),
            sheets: Vec::new(),
            notices: Notices::default(),
            mishaps: mishaps::Mishaps::default(),
            run: Run::default(),
            page: Page::Start,
            page_age: 0.0,
            left_alone: 0.0,
            street_time: 0.0,
            clock: platform.clock(),
            session,
            rules,
        };
        app.begin_run();
        Ok(app)
    }

    /// Runs a frame in a window of so many physical `pixels`.
    pub fn frame(&mut self, platform: &mut dyn Platform, pixels: Vec2, inputs: &[Input]) -> Pace {
        let before = std::mem::replace(&mut self.clock, platform.clock());
        let seconds = self.clock.saturating_sub(before).as_secs_f32().min(LONGEST_STEP);
        self.note_absence(self.clock.saturating_sub(before), inputs);
        self.listen(platform);
        let ride::Insets { top, right, bottom, left } = platform.insets();
        self.view = Viewport::new(pixels, Insets { top, right, bottom, left });
        self.speaker.is_on = self.session.profile().settings.sound;
        self.left_alone = if inputs.is_empty() { self.left_alone + seconds } else { 0.0 };

        if let Some(input) = inputs.last() {
            self.jukebox.is_attended = !matches!(input, Input::FocusLost);
        }
        self.route(platform, inputs, seconds);
        self.follow_settings();
        self.follow_offer(platform);
        self.follow_errand(platform);
        self.steer(seconds);
        let studio_is_busy = self.follow_studio(platform, seconds);
        self.run_ticks(platform, seconds);
        self.follow(platform, seconds);
        self.play_music(platform);
        self.tell_limits();
        self.tell_script_fault();
        self.instruct_shell(platform, inputs.iter().any(|input| matches!(input, Input::FocusLost)));
        let stage_moves = self.paint(platform, seconds);

        if stage_moves || studio_is_busy || self.wants_card || self.canvas != self.last_canvas {
            Pace::Moving
        } else if self.session.is_idle() && self.left_alone > RESTLESS_SECONDS && !platform.expects_signal() {
            Pace::Asleep
        } else {
            Pace::Still
        }
    }

    /// Seconds since the last input, or since the page changed.
    pub fn left_alone(&self) -> f32 {
        self.left_alone
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn settings_mut(&mut self) -> &mut ride::Settings {
        &mut self.session.profile_mut().settings
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The flat drawing, and how much of it goes behind the stage.
    pub fn canvas(&self) -> (&Canvas, Mark) {
        (&self.canvas, self.backdrop)
    }

    /// From now on, the canvas keeps a proof of its text.
    pub fn keep_proofs(&mut self) {
        (self.canvas.proof, self.last_canvas.proof) = (Some(Vec::new()), Some(Vec::new()));
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture { stage: &self.stage, canvas: &self.canvas, backdrop: self.backdrop }
    }

    pub fn draw_calls(&self) -> usize {
        self.stage.draw_calls() + 1 + usize::from(self.backdrop != Mark::default())
    }

    /// Every control on screen, and where it is in units.
    pub fn controls(&self) -> &[(Command, Rect)] {
        self.targets.list()
    }

    /// The control that Enter would press.
    pub fn focus(&self) -> Option<Command> {
        self.targets.focus()
    }

    /// Saves everything, before the process ends.
    pub fn close(&mut self, platform: &mut dyn Platform) {
        self.save_level();
        self.session.close(platform);
    }

    fn begin_run(&mut self) {
        let (profile, content) = (self.session.profile(), &self.session.rules().content);
        let hud = self.session.ride().map(|ride| Hud::new(profile, content, ride.scene()));
        self.run = Run { hud: hud.unwrap_or_default(), ..Run::default() };
        self.stage.forget_ride();
        self.studio.playing = None;
        self.notices.new_trip();
        self.sheets.clear();
    }

    fn steer(&mut self, seconds: f32) {
        let (gesture, now) = (self.session.profile().settings.dash, self.clock.as_secs_f64());
        let controls = self.steering.controls(gesture, now, seconds, |push| self.stage.steer(push));
        self.steer_level(controls);
        let in_play = self.page == Page::Play && !self.run.hud.alert.hides_the_room();
        // The best moment of the game plays out, thumb or no thumb.
        let plays_out = self.stage.is_celebrating()
            || self.session.ride().is_some_and(|ride| ride.scene().finale.act == Act::LastBlow);
        self.session.steer(controls.stick.or(plays_out.then_some(Stick::REST)).filter(|_| in_play));
        if let Some(action) = controls.action.filter(|_| in_play) {
            self.session.act(action);
        }
    }

    fn run_ticks(&mut self, platform: &mut dyn Platform, seconds: f32) {
        let content = &self.rules.content;
        self.session.begin_frame(platform);
        let mut covered = -seconds - TICK;
        while let Some(tick) = self.session.next_tick(platform) {
            // Where the trip outruns the clock, words keep up with the trip.
            covered += TICK;
            self.run.hud.age(covered.clamp(0.0, TICK));
            if tick.alert {
                self.run.hud.alert.raise(&tick.ride.outlook());
                self.run.hud.alert.floods = self.shell.abilities.off_screen == OffScreen::Silent;
                self.speaker.alert(platform);
                self.jukebox.hush(self.clock);
                self.left_alone = 0.0;
            }
            self.stage.observe(content, tick.scene, tick.events);
            self.speaker.tick(tick.scene, tick.events, platform);
            for event in tick.events {
                self.run.hud.observe(event, tick.scene, content, &self.texts);
                if matches!(event, Event::End { .. }) {
                    self.sheets.clear();
                }
            }
        }
    }

    /// Brings the screens up to date with the game.
    fn follow(&mut self, platform: &mut dyn Platform, seconds: f32) {
        self.run.hud.age(seconds);
        self.page_age += seconds;
        // A long absence takes a ride off the screen, whatever was open over it.
        if self.session.ride().is_none() && self.studio.playing.is_none() {
            self.sheets.retain(|sheet| !matches!(sheet, Sheet::Pause | Sheet::Trip | Sheet::Card));
        }
        self.follow_mishaps(self.due_page());
        let page = self.due_page();
        if page != self.page {
            let is_won = self.session.ride().is_some_and(|ride| ride.scene().finale.act == Act::Fallen);
            if page == Page::Result && self.page == Page::Play && is_won {
                self.speaker.play(Cue::Victory, platform);
            }
            (self.page, self.page_age, self.left_alone) = (page, 0.0, 0.0);
            (self.leaf, self.browsing.looked_at) = (0, None);
            if let Some(ride) = self.session.ride().filter(|_| page == Page::Result) {
                self.run.news = self.session.profile().news(&ride.summary(&self.rules), &self.rules.content);
            }
            self.targets.turn_page();
        }
        self.notices.age(seconds, page == Page::Play);

        let Some(ride) = self.session.ride() else { return };
        let is_lifted = page == Page::Play && !ride.is_piloted() && !self.steering.is_engaged();
        self.run.hud.follow(
            &self.session.rules().content,
            ride.scene(),
            is_lifted && !self.stage.is_celebrating(),
            seconds,
        );
        self.run.hud.alert.follow(&ride.outlook());
        self.run.guessing_for = if ride.outlook().guessing { self.run.guessing_for + seconds } else { 0.0 };
        if ride.plan().uses_location() && !ride.is_demo() && ride.ending().is_none() {
            let is_lost = self.run.guessing_for > LOST_AFTER_SECONDS;
            self.notices.about_location(platform.location(), ride.needs_minutes(), is_lost, &self.texts);
        }
    }

    fn due_page(&self) -> Page {
        let is_over = |ride: &Ride| {
            ride.ending().is_some() || (ride.is_in_vault() && !self.run.in_vault && !ride.is_piloted())
        };
        match (self.sheets.last(), self.session.ride()) {
            (Some(&sheet), _) => Page::Sheet(sheet),
            (None, None) if self.studio.is_up() => self.studio_page(),
            (None, None) if self.session.held().is_some() => Page::Held,
            (None, None) => Page::Start,
            (None, Some(ride)) if is_over(ride) && !self.stage.is_celebrating() => Page::Result,
            (None, Some(ride)) if ride.scene().awaits_choice() => Page::Offer,
            (None, Some(_)) => Page::Play,
        }
    }
}
