//! Monsters' minds: a stateless Rhai `decide(me)` turns what a monster senses into an intent.

use std::cell::Cell;

use content::{Content, ContentError, Id, MonsterSpec};
use rhai::packages::{ArithmeticPackage, LogicPackage, Package};
use rhai::{AST, Array, CallFnOptions, Engine, ImmutableString, Scope};

use crate::{AttackRef, Gait};

/// Many times what a state machine needs; a script that loops loses its monster's turn.
const MOST_OPERATIONS: u64 = 2_000;
const DEFAULT_MILLISECONDS: i32 = 300;
/// Keeps scripts to a few calls a second, and monsters from dozing off.
const SHORTEST_MILLISECONDS: i32 = 150;
const LONGEST_MILLISECONDS: i32 = 5_000;
/// How many states and attack counts a script is tried on when it is loaded.
const TRIAL_STEPS: i32 = 3;

/// A script's `me`. Lengths are tenths of a tile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Senses {
    pub state: i32,
    pub attacks: i32,
    /// From 0 to 99, drawn afresh for each decision.
    pub roll: i32,
    /// In percent.
    pub health: i32,
    pub distance: i32,
    pub from_home: i32,
    pub sees_hero: bool,
    pub has_run_up: bool,
    pub wounded_allies: i32,
    pub allies: i32,
    pub bereaved: i32,
    pub swag: bool,
    pub hero_moves: bool,
    pub phase: i32,
    pub stalling: bool,
}

/// What a script returns.
#[derive(Clone)]
struct Wish {
    attack: Option<ImmutableString>,
    gait: Gait,
    milliseconds: i32,
    state: Option<i32>,
}

impl Wish {
    fn to_move(gait: Gait) -> Self {
        Self { attack: None, gait, milliseconds: DEFAULT_MILLISECONDS, state: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Move { gait: Gait, seconds: f32 },
    Attack(AttackRef),
}

pub(crate) struct Scripts {
    engine: Engine,
    /// Parallel to the catalog of monsters.
    minds: Vec<AST>,
    /// The last that cost a monster its turn, for the script's author. The rules never read it.
    pub fault: Cell<Option<ContentError>>,
}

impl Scripts {
    pub fn compile(content: &Content) -> Result<Self, ContentError> {
        let mut scripts = Self { engine: engine(), minds: Vec::new(), fault: Cell::default() };
        for (kind, spec) in content.monsters.iter() {
            let path = spec.script_path();
            let mind = scripts.engine.compile(content.pack.text(&path)?).map_err(|error| {
                ContentError::new(&path, error.err_type().to_string()).on_line(error.position().line())
            })?;
            scripts.minds.push(mind);
            for step in 0..TRIAL_STEPS {
                let near = Senses { sees_hero: true, has_run_up: true, ..Senses::default() };
                scripts.decide(content, kind, Senses { state: step, attacks: step, phase: step, ..near })?;
            }
        }
        Ok(scripts)
    }

    /// The intent, and the script's next state.
    pub fn decide(
        &self,
        content: &Content,
        kind: Id<MonsterSpec>,
        senses: Senses,
    ) -> Result<(Intent, i32), ContentError> {
        let spec = &content.monsters[kind];
        let options = CallFnOptions::new().eval_ast(false);
        let wish: Wish = self
            .engine
            .call_fn_with_options(options, &mut Scope::new(), &self.minds[kind.index()], "decide", (senses,))
            .map_err(|error| {
                let cause = error.unwrap_inner();
                ContentError::new(&spec.script_path(), cause.to_string()).on_line(cause.position().line())
            })?;
        let intent = match wish.attack {
            Some(name) => {
                let index = spec.attacks.keys().position(|known| *known == name).ok_or_else(|| {
                    let monster = content.monsters.name(kind);
                    let hint = content::did_you_mean(&name, spec.attacks.keys().map(String::as_str));
                    let path = spec.script_path();
                    ContentError::new(&path, format!("`{monster}` has no attack `{name}`{hint}"))
                        .near(content.pack.text(&path).unwrap_or_default(), &format!("\"{name}\""))
                })?;
                Intent::Attack(AttackRef::Chosen(kind, index as u8))
            }
            None => {
                let milliseconds = wish.milliseconds.clamp(SHORTEST_MILLISECONDS, LONGEST_MILLISECONDS);
                Intent::Move { gait: wish.gait, seconds: milliseconds as f32 / 1000.0 }
            }
        };
        Ok((intent, wish.state.unwrap_or(senses.state)))
    }
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    engine
        .set_max_operations(MOST_OPERATIONS)
        .set_max_call_levels(8)
        .set_max_expr_depths(32, 32)
        .set_max_array_size(64)
        .set_max_string_size(64)
        .set_max_map_size(16)
        .disable_symbol("eval")
        .register_fn("len", |list: &mut Array| list.len() as i32);
    engine
        .register_type_with_name::<Senses>("Me")
        .register_get("state", |me: &mut Senses| me.state)
        .register_get("attacks", |me: &mut Senses| me.attacks)
        .register_get("roll", |me: &mut Senses| me.roll)
        .register_get("health", |me: &mut Senses| me.health)
        .register_get("distance", |me: &mut Senses| me.distance)
        .register_get("from_home", |me: &mut Senses| me.from_home)
        .register_get("sees_hero", |me: &mut Senses| me.sees_hero)
        .register_get("has_run_up", |me: &mut Senses| me.has_run_up)
        .register_get("wounded_allies", |me: &mut Senses| me.wounded_allies)
        .register_get("allies", |me: &mut Senses| me.allies)
        .register_get("bereaved", |me: &mut Senses| me.bereaved)
        .register_get("has_swag", |me: &mut Senses| me.swag)
        .register_get("hero_moves", |me: &mut Senses| me.hero_moves)
        .register_get("phase", |me: &mut Senses| me.phase)
        .register_get("stalling", |me: &mut Senses| me.stalling);
    for (name, gait) in [
        ("wait", Gait::Wait),
        ("chase", Gait::Chase),
        ("flee", Gait::Flee),
        ("circle", Gait::Circle),
        ("go_home", Gait::Home),
        ("flank", Gait::Flank),
        ("curl", Gait::Curl),
        ("lurk", Gait::Lurk),
    ] {
        engine.register_fn(name, move || Wish::to_move(gait));
    }
    engine
        .register_type_with_name::<Wish>("Intent")
        .register_fn("attack", |name: ImmutableString| Wish {
            attack: Some(name),
            ..Wish::to_move(Gait::Wait)
        })
        .register_fn("lasting", |wish: Wish, milliseconds: i32| Wish { milliseconds, ..wish })
        .register_fn("then", |wish: Wish, state: i32| Wish { state: Some(state), ..wish });
    engine
}
