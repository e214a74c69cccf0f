//! The stage through its public face, with no GL context.

use std::sync::{Arc, LazyLock};

use bots::{Bot, Skill};
use canvas::{Canvas, Viewport};
use content::{Content, Pack};
use laststop_stage::{Camera, Framing, Library, Stage};
use macroquad::math::{Rect, Vec2, vec2};
use proptest::prelude::*;
use world::{
    ActorId, Body, Controls, Event, Input, Loot, Monster, Room, Rules, Scene, Setup, ShotKind, Standing,
    TICK, TICKS_A_SECOND, TripStatus, Way, World,
};

/// A frame has 30, and the canvas takes up to 2.
const DRAW_CALLS: usize = 28;
const CAMERAS: [Camera; 2] = [Camera::Overhead, Camera::FirstPerson];

/// A bot's ride, watched by a stage.
struct Rig {
    rules: Rules,
    world: World,
    bot: Bot,
    stage: Stage,
    canvas: Canvas,
    events: Vec<Event>,
    ticks: u32,
    seconds: u32,
}

impl Rig {
    fn new(seed: u64, seconds: u32) -> Self {
        let rules = Rules::new(Content::built_in().unwrap()).unwrap();
        let (world, stage) = (World::new(&rules, &Setup::new(seed)), Stage::new(&rules.content).unwrap());
        let bot = Bot::new(Skill::Casual, seed);
        Self { rules, world, bot, stage, canvas: Canvas::default(), events: Vec::new(), ticks: 0, seconds }
    }

    fn tick(&mut self, thumb_down: bool) {
        let controls =
            if thumb_down { self.bot.play(&self.rules, self.world.scene()) } else { Controls::default() };
        let trip = TripStatus::timer(self.ticks / TICKS_A_SECOND, self.seconds);
        self.events.clear();
        self.world.tick(&self.rules, &Input { controls, trip }, &mut self.events);
        self.stage.observe(&self.rules.content, self.world.scene(), &self.events);
        self.ticks += 1;
    }

    fn show(&mut self, camera: Camera) {
        self.show_scene(&self.world.scene().clone(), camera);
    }

    fn show_scene(&mut self, scene: &Scene, camera: Camera) {
        let framing = Framing {
            free: Rect::new(0.0, 276.0, 720.0, 1100.0),
            dt: TICK,
            between: 0.5,
            camera,
            shake: true,
            calm: false,
        };
        self.canvas.begin(Viewport::default());
        self.stage.show_ride(&self.rules.content, scene, &framing, &mut self.canvas);
    }

    fn room(&self, kind: &str, seed: u64) -> Room {
        let (content, mut booking) = (&self.rules.content, self.world.scene().room.booking);
        let kind = content.rooms.id(kind).unwrap();
        booking.order = dungeon::Order { kind, depth: 12, exits: 2, seed, ..booking.order };
        Room::new(content, 1, Way { booking, layout: Arc::new(dungeon::generate(content, &booking.order)) })
    }
}

fn library_error(text: &str) -> String {
    let mut pack = Pack::default();
    pack.insert("models/a.txt", format!("colour red FF0000\nmodel thing\n{text}").into_bytes());
    Library::load(&pack).unwrap_err().to_string()
}

#[test]
fn faults_in_a_model_are_told_with_file_line_and_cause() {
    for (text, told) in [
        ("cube red 0 0 0 1 1 1", "3: `cube` is no shape or keyword"),
        ("box pink 0 0 0 1 1 1", "3: there is no colour `pink`"),
        ("box red 0 0 0 1 1", "3: the line ends before the size"),
        ("box red 0 0 0 1 1 NaN", "3: `NaN` is not a number between -1000 and 1000"),
        ("box red 0 0 0 1 0 1", "3: each size must be above 0"),
        ("box red 0 0 0 1 1 1 shiny", "3: there is no option `shiny`"),
        ("box red 0 0 0 1 1 1 r=90", "3: `r=` takes three numbers"),
        ("box red 0 0 0 1 1 1 ring=900", "3: a count must be a whole number from 1 to 64"),
        ("poly red 0 0 0 1 1 1", "3: a poly needs an outline, `p=`"),
        ("ball red 0 0 0 2 2 2 n=64,0,1,0 ring=64", "3: the model has more than 32000 points in close-up"),
        ("use other 0 0 0 1 1 1", "3: there is no model `other`"),
        ("\nuse thing 0 0 0 1 1 1", "4: `thing` would contain itself"),
        ("part a 0 0 0\npart a 0 0 0", "4: the model already has a part `a`"),
        ("model thing", "3: there is already a model `thing`"),
        ("colour blue 00F", "3: `00F` is not a colour such as FFC22E"),
        ("model two words", "3: `words` is one word too many"),
    ] {
        assert_eq!(library_error(text), format!("models/a.txt:{told}"));
    }
}

#[test]
fn a_file_may_use_what_a_later_file_defines() {
    let mut pack = Pack::default();
    pack.insert("models/a.txt", b"model pair\nuse single 1 0 0 1 1 1 m # both sides".as_slice());
    pack.insert("models/b.txt", b"model single\nball late 0 0 0 1 1 1".as_slice());
    pack.insert("models/c.txt", b"colour late 123456".as_slice());
    assert_eq!(Library::load(&pack).unwrap().names(), ["pair", "single"]);
}

static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    "m fat glow b=-9 b=900 t=0 t=-3 d=0 arc=0 arc=999 ring=3 n=2,0,0,0 bend=0,0,9 r=1,2,3 p=0,0,0,0,0,0 = é"
        .split(' ')
        .collect()
});

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_line_is_read_or_refused_by_its_number(
        shape in prop::sample::select(&["box", "tile", "ball", "dome", "cyl", "cone", "torus", "horn", "poly"][..]),
        size in prop::array::uniform3(prop::sample::select(&["0", "1e-30", "0.01", "1", "1", "-1", "1000"][..])),
        options in prop::collection::vec(prop::sample::select(&WORDS[..]), 0..4),
    ) {
        let text = format!("colour red FF0000\nmodel thing\n{shape} red 0 0 0 {} {}", size.join(" "), options.join(" "));
        let mut pack = Pack::default();
        pack.insert("models/a.txt", text.into_bytes());
        match Library::load(&pack) {
            Ok(library) => prop_assert_eq!(library.names(), ["thing"]),
            Err(error) => prop_assert_eq!(error.line, Some(3)),
        }
    }
}

#[test]
fn every_model_that_content_names_exists_and_a_missing_one_is_told() {
    let content = Content::built_in().unwrap();
    let mut stage = Stage::new(&content).unwrap();
    assert!(content.upgrades.iter().all(|(_, upgrade)| stage.icon(&upgrade.icon).is_some()));
    assert_eq!(stage.icon("unicorn"), None);

    let mut pack = Pack::built_in();
    let trap = pack.text("traps/gum.toml").unwrap().replace("\"gum\"", "\"gun\"");
    pack.insert("traps/gum.toml", trap.into_bytes());
    let error = Stage::new(&Content::load(pack).unwrap()).err().unwrap();
    assert_eq!(
        (error.file.as_str(), error.cause.as_str()),
        ("traps/gum.toml", "there is no model `gun` in models/; did you mean `gum`?")
    );
    assert!(error.line.is_some());
}

#[test]
fn every_room_type_is_staged_within_the_budget_of_triangles() {
    let mut rig = Rig::new(1, 60);
    let rooms = &rig.rules.content.rooms;
    for kind in rooms.iter().map(|(id, _)| rooms.name(id).to_owned()).collect::<Vec<_>>() {
        for (seed, camera) in (0..4).zip(CAMERAS.into_iter().cycle()) {
            let scene = Scene { room: rig.room(&kind, seed), ..rig.world.scene().clone() };
            rig.stage.forget_ride();
            rig.show_scene(&scene, camera);
            let (triangles, most) =
                (rig.stage.triangles(), if camera == Camera::Overhead { 110_000 } else { 150_000 });
            assert!((15_000..most).contains(&triangles), "{kind} {seed} {camera:?}: {triangles}");
        }
    }
}

#[test]
fn a_whole_ride_keeps_to_the_budget_of_draw_calls() {
    for (seed, camera) in (1..).zip(CAMERAS) {
        let (mut rig, mut celebrated) = (Rig::new(seed, 150), false);
        while rig.world.scene().ending.is_none() {
            rig.tick(true);
            rig.show(camera);
            assert!((3..=DRAW_CALLS).contains(&rig.stage.draw_calls()), "tick {}", rig.ticks);
            celebrated |= rig.stage.is_celebrating();
        }
        assert_eq!(celebrated, rig.world.scene().finale.act == world::Act::Fallen);
    }
}

#[test]
fn the_busiest_fight_keeps_to_the_budget_of_draw_calls() {
    let mut rig = Rig::new(3, 600);
    let (mut monster, mut shots, mut pickup) = (None, Vec::new(), None);
    while rig.ticks < 500 * TICKS_A_SECOND {
        rig.tick(true);
        let scene = rig.world.scene();
        monster = monster.or_else(|| scene.monsters.iter().find(|monster| monster.is_present()).cloned());
        pickup = pickup.or(scene.pickups.first().copied());
        for shot in scene.shots.iter().filter(|shot| matches!(shot.kind, ShotKind::Hostile(_))) {
            let model = shot.model(&rig.rules.content);
            if !shots.iter().any(|kept: &world::Shot| kept.model(&rig.rules.content) == model) {
                shots.push(*shot);
            }
        }
    }
    // More kinds of monster, shot and loot at once than a squad and its brood bring.
    shots.truncate(4);
    let content = &rig.rules.content;
    let spot =
        |index: u32| Body::new(vec2(1.0 + (index % 6) as f32, 2.0 + (index / 6) as f32 * 0.8), Vec2::Y, 0.4);
    let mut scene = Scene { room: rig.room("spike_gallery", 1), ..rig.world.scene().clone() };
    scene.monsters.clear();
    for (index, (kind, _)) in
        (0..15).zip(content.monsters.iter().filter(|(_, spec)| spec.is_ordinary()).take(8).cycle())
    {
        let mut monster: Monster = monster.clone().unwrap();
        (monster.id, monster.kind, monster.body) = (ActorId(index), kind, spot(index));
        monster.standing = if index == 0 { Standing::Elite } else { Standing::Common };
        scene.monsters.push(monster);
    }
    scene.shots = (0..60)
        .zip(shots.iter().cycle())
        .map(|(index, &shot)| world::Shot { body: spot(index), ..shot })
        .collect();
    let buff = Loot::Buff(content.buffs.iter().next().unwrap().0);
    let loot = [Loot::Gem(5), Loot::Heart, Loot::Chest(9), buff].into_iter().chain([Loot::Coin(1); 40]);
    scene.pickups.clear();
    for (index, loot) in (0..).zip(loot) {
        let mut pickup = pickup.unwrap();
        (pickup.loot, pickup.body) = (loot, spot(index));
        scene.pickups.push(pickup);
    }
    assert_eq!(scene.shots.len(), 60);
    for camera in CAMERAS {
        rig.stage.forget_ride();
        rig.show_scene(&scene, camera);
        assert!(
            (20..=DRAW_CALLS).contains(&rig.stage.draw_calls()),
            "{camera:?}: {}",
            rig.stage.draw_calls()
        );
    }
}

#[test]
fn a_halted_world_comes_to_rest_and_wakes_with_the_thumb() {
    let mut rig = Rig::new(1, 300);
    while !rig.events.iter().any(|event| matches!(event, Event::Kill { .. })) {
        rig.tick(true);
        rig.show(Camera::Overhead);
    }
    assert!(!rig.stage.is_still());
    for _ in 0..3 * TICKS_A_SECOND {
        rig.tick(false);
        rig.show(Camera::Overhead);
    }
    assert!(rig.stage.is_still());

    let before = std::mem::take(&mut rig.canvas);
    rig.tick(false);
    rig.show(Camera::Overhead);
    assert!(before == rig.canvas, "a still stage paints the same again");
    rig.tick(true);
    assert!(!rig.stage.is_still());
}

#[test]
fn in_first_person_pushing_up_walks_towards_the_target() {
    let mut rig = Rig::new(2, 300);
    let mut scene = loop {
        rig.tick(true);
        if rig.world.scene().hero.target.is_some() && rig.world.scene().tempo == 1.0 {
            break rig.world.scene().clone();
        }
    };
    let target = scene.monster(scene.hero.target.unwrap()).unwrap().body.at;
    for towards in [Vec2::X, Vec2::Y, Vec2::NEG_X] {
        scene.hero.body.at = target - towards * 3.0;
        (0..2 * TICKS_A_SECOND).for_each(|_| rig.show_scene(&scene, Camera::FirstPerson));
        assert!(rig.stage.steer(Vec2::NEG_Y).distance(towards) < 0.02);
        assert!(rig.stage.steer(Vec2::X).distance(towards.perp()) < 0.02);
    }
    rig.show_scene(&scene, Camera::Overhead);
    assert_eq!(rig.stage.steer(Vec2::NEG_Y), Vec2::NEG_Y);
}
