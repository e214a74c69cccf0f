//! Making, playing and sharing a level, by touch and by mouse.

use ::editor::{Dial, Ground, Level, Sort};
use laststop_app::{
    Command, Deed, Input, KeyCode, Pace, Page, Panel, Phase, Pointer, Pot, Question, Sheet, Shelf, Tool, Vec2,
};
use ride::{File, Signal};

use crate::player::{OPEN_FLOOR, Player, THUMB};

const TREASURE: Deed = Deed::Dip(Pot::Thing(Sort::Treasure));
pub const ENEMY: Deed = Deed::Dip(Pot::Thing(Sort::Enemy));

fn sheet(panel: Panel) -> Page {
    Page::Sheet(Sheet::Studio(panel))
}

impl Player {
    pub fn editing() -> Self {
        let mut player = Self::new();
        player.tap_all(&[Panel::Levels.into(), Deed::New.into()]);
        player
    }

    fn deeds(&mut self, deeds: &[Deed]) {
        deeds.iter().for_each(|&deed| self.tap(deed.into()));
    }

    fn level(&self) -> Level {
        Level::from_file(self.app.describe()["level"]["file"].as_str().unwrap().as_bytes()).unwrap()
    }

    /// The middle of a cell of the board, in pixels.
    fn cell(&self, [x, y]: [u8; 2]) -> Vec2 {
        let level = &self.app.describe()["level"];
        let corner: Vec2 = serde_json::from_value(level["corner"].clone()).unwrap();
        let step = level["cell"].as_f64().unwrap() as f32;
        (corner + Vec2::new(x.into(), y.into()) * step) * self.app.canvas().0.view().scale
    }

    fn stroke(&mut self, from: [u8; 2], to: [u8; 2]) {
        let [from, to] = [from, to].map(|cell| self.cell(cell));
        [(Phase::Down, from), (Phase::Moved, to), (Phase::Up, to)]
            .into_iter()
            .for_each(|(phase, at)| self.touch(phase, at));
    }

    pub fn dab(&mut self, cell: [u8; 2]) {
        self.stroke(cell, cell);
    }

    fn walls(&self) -> usize {
        self.level().cells().filter(|cell| cell.1.ground == Ground::Wall).count()
    }

    fn thing_at(&self, [x, y]: [u8; 2]) -> Option<::editor::Thing> {
        self.level().row(y.into())[usize::from(x)].things().last().cloned()
    }

    fn walk_up_until(&mut self, page: Page) {
        self.touch(Phase::Down, OPEN_FLOOR);
        (1..=12_u8).for_each(|step| self.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 10.0 * f32::from(step)));
        self.wait_for(page, 10);
        self.touch(Phase::Up, OPEN_FLOOR);
        self.wait(0.6);
    }
}

#[test]
fn a_level_is_painted_won_shared_and_opened_on_another_phone() {
    let mut author = Player::editing();
    author.tap(Deed::Play.into());
    assert_eq!(author.app.page(), sheet(Panel::Report), "it has no treasure yet");
    author.tap(Command::Back);
    author.stroke([0, 6], [3, 6]);
    author.deeds(&[TREASURE]);
    author.dab([4, 3]);
    author.deeds(&[Deed::Play]);
    author.walk_up_until(Page::Verdict);
    assert_eq!(author.app.describe()["level"]["play"]["verdict"], "Won");
    author.deeds(&[Deed::Leave]);
    assert_eq!((author.app.page(), author.walls()), (Page::Editor, 4));

    author.tap_all(&[Panel::Share.into(), Deed::CopyLink.into(), Deed::Export.into()]);
    let (link, file) = (author.phone.clipboard.clone(), author.phone.exported.pop().unwrap());
    assert_eq!(file.name, "my-level-1.level.toml");
    for signal in
        [Signal::Opened(format!("Play this! {link}")), Signal::Pasted(link), Signal::Picked(Ok(file))]
    {
        let mut friend = Player::new();
        friend.signal(signal);
        assert_eq!((friend.app.page(), friend.level()), (sheet(Panel::Card), author.level()));
        assert_eq!(friend.reopen().app.session().levels().entries().len(), 1);
    }
}

#[test]
fn a_level_is_saved_unasked_and_the_editor_then_comes_to_rest() {
    let mut player = Player::editing();
    player.stroke([0, 0], [2, 2]);
    assert_eq!(player.wait(1.0), Pace::Still);
    let painted = player.level();
    // With no chance to close.
    let mut player = Player::with(player.phone);
    player.tap_all(&[Panel::Levels.into(), Deed::Show(Shelf::Own(0)).into()]);
    assert_eq!((player.level(), player.walls()), (painted, 5));
    player.tap_all(&[Panel::Discard.into(), Deed::Discard.into()]);
    assert!(player.reopen().app.session().levels().entries().is_empty());
}

#[test]
fn each_tool_is_one_step_of_undo() {
    let mut player = Player::editing();
    player.deeds(&[Deed::Use(Tool::Rectangle)]);
    player.stroke([0, 2], [1, 3]);
    player.deeds(&[Deed::Use(Tool::Select)]);
    player.stroke([0, 2], [1, 3]);
    player.stroke([0, 2], [3, 2]);
    assert_eq!((player.walls(), player.level().row(3)[4].ground), (4, Ground::Wall));
    player.deeds(&[Deed::Copy]);
    player.dab([6, 8]);
    player.deeds(&[Deed::Use(Tool::Fill)]);
    player.dab([0, 0]);
    for walls in [9 * 13 - 1, 8, 4, 4, 0] {
        assert_eq!(player.walls(), walls);
        player.deeds(&[Deed::Undo]);
    }
    player.frame(&[Input::Chord { key: KeyCode::Z, shift: true }]);
    assert_eq!(player.walls(), 4);
}

#[test]
fn a_pinch_zooms_and_paints_nothing() {
    let (mut player, other) = (Player::editing(), Pointer::Finger(8));
    let [held, from, to] = [[4, 6], [4, 8], [4, 10]].map(|cell| player.cell(cell));
    player.touch(Phase::Down, held);
    player.frame(&[
        Input::Pointer(other, Phase::Down, from),
        Input::Pointer(other, Phase::Moved, from.lerp(to, 0.5)),
    ]);
    player.frame(&[
        Input::Pointer(other, Phase::Up, from.lerp(to, 0.5)),
        Input::Pointer(THUMB, Phase::Up, held),
    ]);
    assert_eq!(player.walls(), 0);
    assert!(
        player.cell([4, 8]).distance(from.lerp(to, 0.5)) < 2.0 && player.cell([4, 6]).distance(held) < 2.0
    );
}

#[test]
fn values_are_set_on_the_brush_and_on_what_is_selected() {
    let mut player = Player::editing();
    player.deeds(&[ENEMY]);
    player.tap_all(&[Panel::Kinds.into(), Deed::Kind(1).into(), Panel::Values.into()]);
    player.tap_all(&[Deed::Turn(Dial::Attack, 1).into(), Command::Back]);
    player.stroke([1, 1], [2, 1]);
    player.deeds(&[Deed::Use(Tool::Select)]);
    player.dab([2, 1]);
    player.tap_all(&[Panel::Values.into(), Deed::Turn(Dial::Attack, 1).into(), Command::Back]);
    let [first, second] = [[1, 1], [2, 1]].map(|cell| player.thing_at(cell).unwrap());
    let content = &player.app.session().rules().content;
    let usual = content.monsters.get(Sort::Enemy.kinds(content)[1]).unwrap().attributes.attack;
    assert_eq!([first, second].map(|enemy| enemy.own(Dial::Attack)), [Some(usual + 1), Some(usual + 2)]);
}

#[test]
fn a_wide_window_is_worked_by_mouse_and_keys() {
    let mut player = Player::editing();
    player.pixels = Vec2::new(1440.0, 900.0);
    player.wait(0.5);
    player.write("5");
    let at = player.cell([2, 2]);
    player.frame(
        &[Phase::Moved, Phase::Down, Phase::Up].map(|phase| Input::Pointer(Pointer::Mouse, phase, at)),
    );
    player.frame(&[Input::Chord { key: KeyCode::A, shift: false }, Input::Wheel(1.0)]);
    assert_eq!(player.thing_at([2, 2]).unwrap().sort, Sort::Treasure);
    assert!(player.cell([3, 2]).x - player.cell([2, 2]).x > 70.0, "it has zoomed in");
    player.wait(2.0);
    assert!(player.app.stage().triangles() > 5000, "the 3D picture is up");
    player.press(KeyCode::Delete);
    assert_eq!(player.level().things().count(), 0);
}

#[test]
fn a_room_is_named_furnished_rated_and_taken_into_a_ride() {
    let mut player = Player::editing();
    for (pot, cell) in [(TREASURE, [1, 1]), (ENEMY, [4, 4])] {
        player.deeds(&[pot]);
        player.dab(cell);
    }
    player.tap_all(&[
        Panel::Level.into(),
        Command::Open(Sheet::Ask(Question::LevelName)),
        Command::ClearText,
    ]);
    player.write("Den");
    player.tap_all(&[Command::Answer, Deed::ForRides.into(), Deed::Furnish.into()]);
    assert!(player.level().things().count() > 8);
    player.deeds(&[Deed::Leave]);
    player.wait_until(20, |player| player.app.session().levels().entries()[0].rating.is_some());
    let player = player.reopen();
    let (library, content) = (player.app.session().levels(), &player.app.session().rules().content);
    assert_eq!((library.entries()[0].name.as_str(), library.ride_rooms(content).len()), ("Den", 1));
}

#[test]
fn a_shipped_level_is_copied_only_once_it_is_changed() {
    let mut player = Player::new();
    player.tap(Panel::Levels.into());
    player.deeds(&[Deed::Show(Shelf::Shipped(0)), Deed::Play]);
    player.tap_all(&[Command::Open(Sheet::Pause), Deed::Leave.into(), Deed::Edit.into()]);
    player.wait(3.0);
    assert!(player.app.session().levels().entries().is_empty());
    player.stroke([0, 5], [5, 5]);
    player.deeds(&[Deed::Leave]);
    assert_eq!(player.app.session().levels().entries()[0].level().unwrap(), player.level());
}

#[test]
fn a_bad_level_is_refused_with_its_cause_and_a_good_one_interrupts_no_ride() {
    let mut player = Player::new();
    player.signal(Signal::Picked(Ok(File { name: "den.level.toml".into(), bytes: b"format = 7".into() })));
    assert!(player.notice().contains("line 1: it was made by a newer version"), "{}", player.notice());

    let mut player = Player::riding();
    let level = Level::new("Den", &player.app.session().rules().content);
    player.signal(Signal::Opened(::editor::link::write(&level, "")));
    assert_eq!((player.app.page(), player.app.session().levels().entries().len()), (Page::Play, 1));
}

#[test]
fn the_largest_level_plays_within_the_draw_calls_of_a_fight() {
    let mut player = Player::editing();
    player.tap(Panel::Level.into());
    while player.level().size().min_element() < 128 {
        player.deeds(&[Deed::Width(1), Deed::Length(1)]);
    }
    player.tap(Command::Back);
    player.deeds(&[TREASURE]);
    player.dab([60, 60]);
    player.deeds(&[Deed::Play]);
    player.frame(&[Input::KeyDown(KeyCode::Right), Input::KeyDown(KeyCode::Down)]);
    for _ in 0..30 {
        player.wait(0.5);
        let (calls, triangles) = (player.app.draw_calls(), player.app.stage().triangles());
        assert!(
            calls <= 30 && (10_000..200_000).contains(&triangles),
            "{calls} calls, {triangles} triangles"
        );
    }
    assert!(player.app.describe()["level"]["play"]["hero"][0].as_f64().unwrap() > 40.0);
}
