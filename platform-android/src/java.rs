//! Answers the calls in `Game.java`.

use std::path::Path;
use std::sync::{OnceLock, mpsc};

use jni::objects::{JByteArray, JClass, JFloatArray, JString};
use jni::{Env, bind_java_type};
use macroquad::miniquad::TouchPhase;
use native::{Hub, Reading};
use ride::{File, Gamepad, Insets, Location, Replay, Response, Signal};

use crate::device::{Android, Shell};
use crate::mailbox::{Event, MAILBOX};

type Result<T = ()> = jni::errors::Result<T>;

/// By their numbers in `Locator.java`.
const LOCATIONS: [Location; 7] = [
    Location::Unavailable,
    Location::Unasked,
    Location::Asking,
    Location::Precise,
    Location::Coarse,
    Location::Denied,
    Location::SwitchedOff,
];
const MAX_REPLAY_BYTES: u64 = 64 << 20;

static HUB: OnceLock<Hub<Android>> = OnceLock::new();

pub fn hub() -> &'static Hub<Android> {
    HUB.get().expect("Game.attach is the first call")
}

bind_java_type! {
    Game => laststop.dungeon.Game,
    type_map = { Shell => laststop.dungeon.Shell },
    native_methods {
        static extern fn attach(shell: Shell, saves: JString, vibrates: bool),
        static extern fn show(shown: bool),
        static extern fn surface(present: bool),
        static extern fn insets(top: i32, right: i32, bottom: i32, left: i32),
        static extern fn touch(id: i32, action: i32, x: f32, y: f32),
        static extern fn back(),
        static extern fn opened(text: JString),
        static extern fn typed(text: JString),
        static extern fn pasted(text: JString),
        static extern fn max_file_bytes() -> i32,
        static extern fn picked(name: JString, body: jbyte[]),
        static extern fn pick_failed(cause: JString),
        static extern fn export_failed(cause: JString),
        static extern fn gamepad(buttons: i32, x: f32, y: f32),
        static extern fn fetched(id: i32, status: i32, body: jbyte[]),
        static extern fn fetch_failed(id: i32, cause: JString),
        static extern fn location(status: i32),
        static extern fn fix(age: f64, lat: f64, lon: f64, accuracy: f64, speed: f64),
        static extern fn tick(),
        static extern fn mix(samples: jfloat[]) -> bool,
        static extern fn describe() -> JString,
        static extern fn replay(path: JString) -> JString,
    },
}

impl GameNativeInterface for GameAPI {
    type Error = jni::errors::Error;

    fn attach<'a>(
        env: &mut Env<'a>,
        _: JClass<'a>,
        shell: Shell<'a>,
        saves: JString<'a>,
        vibrates: bool,
    ) -> Result {
        let (device, saves) = (Android::new(env, shell, vibrates)?, saves.try_to_string(env)?);
        HUB.get_or_init(|| Hub::new(device, saves.into()));
        Ok(())
    }

    fn show<'a>(_: &mut Env<'a>, _: JClass<'a>, shown: bool) -> Result {
        MAILBOX.post(Event::Shown(shown));
        if !shown {
            MAILBOX.wait_for_game();
        }
        hub().show(shown);
        Ok(())
    }

    fn surface<'a>(_: &mut Env<'a>, _: JClass<'a>, present: bool) -> Result {
        MAILBOX.set_surface(present);
        if !present {
            MAILBOX.wait_for_game();
        }
        Ok(())
    }

    fn insets<'a>(_: &mut Env<'a>, _: JClass<'a>, top: i32, right: i32, bottom: i32, left: i32) -> Result {
        let [top, right, bottom, left] = [top, right, bottom, left].map(|pixels| pixels as f32);
        hub().set_insets(Insets { top, right, bottom, left });
        Ok(())
    }

    fn touch<'a>(_: &mut Env<'a>, _: JClass<'a>, id: i32, action: i32, x: f32, y: f32) -> Result {
        if let Some(phase) = touch_phase(action) {
            MAILBOX.post(Event::Touch { phase, id: id as u64, x, y });
        }
        Ok(())
    }

    fn back<'a>(_: &mut Env<'a>, _: JClass<'a>) -> Result {
        if !hub().back() {
            hub().device.leave();
        }
        Ok(())
    }

    fn opened<'a>(env: &mut Env<'a>, _: JClass<'a>, text: JString<'a>) -> Result {
        text.try_to_string(env).map(|text| hub().signal(Signal::Opened(text)))
    }

    fn typed<'a>(env: &mut Env<'a>, _: JClass<'a>, text: JString<'a>) -> Result {
        let text = (!text.is_null()).then(|| text.try_to_string(env)).transpose();
        text.map(|text| hub().signal(Signal::Typed(text)))
    }

    fn pasted<'a>(env: &mut Env<'a>, _: JClass<'a>, text: JString<'a>) -> Result {
        text.try_to_string(env).map(|text| hub().signal(Signal::Pasted(text)))
    }

    fn max_file_bytes<'a>(_: &mut Env<'a>, _: JClass<'a>) -> Result<i32> {
        Ok(File::MAX_BYTES as i32)
    }

    fn picked<'a>(env: &mut Env<'a>, _: JClass<'a>, name: JString<'a>, body: JByteArray<'a>) -> Result {
        let file = File { name: name.try_to_string(env)?, bytes: env.convert_byte_array(body)? };
        hub().signal(Signal::Picked(Ok(file)));
        Ok(())
    }

    fn pick_failed<'a>(env: &mut Env<'a>, _: JClass<'a>, cause: JString<'a>) -> Result {
        cause.try_to_string(env).map(|cause| hub().signal(Signal::Picked(Err(cause))))
    }

    fn export_failed<'a>(env: &mut Env<'a>, _: JClass<'a>, cause: JString<'a>) -> Result {
        cause.try_to_string(env).map(|cause| hub().signal(Signal::Exported(Err(cause))))
    }

    fn gamepad<'a>(_: &mut Env<'a>, _: JClass<'a>, buttons: i32, x: f32, y: f32) -> Result {
        let mut pad = Gamepad { buttons: buttons as u16, ..Gamepad::default() };
        pad.tilt(0, x);
        pad.tilt(1, y);
        hub().signal(Signal::Gamepad(Some(pad)));
        Ok(())
    }

    fn fetched<'a>(env: &mut Env<'a>, _: JClass<'a>, id: i32, status: i32, body: JByteArray<'a>) -> Result {
        let response = Response { status: status as u16, body: env.convert_byte_array(body)? };
        hub().signal(Signal::Fetched(id as u32, Ok(response)));
        Ok(())
    }

    fn fetch_failed<'a>(env: &mut Env<'a>, _: JClass<'a>, id: i32, cause: JString<'a>) -> Result {
        cause.try_to_string(env).map(|cause| hub().signal(Signal::Fetched(id as u32, Err(cause))))
    }

    fn location<'a>(_: &mut Env<'a>, _: JClass<'a>, status: i32) -> Result {
        hub().set_location(LOCATIONS.get(status as usize).copied().unwrap_or_default());
        Ok(())
    }

    fn fix<'a>(
        _: &mut Env<'a>,
        _: JClass<'a>,
        age: f64,
        lat: f64,
        lon: f64,
        accuracy: f64,
        speed: f64,
    ) -> Result {
        hub().locate(Reading { age, lat, lon, accuracy, speed });
        Ok(())
    }

    fn tick<'a>(_: &mut Env<'a>, _: JClass<'a>) -> Result {
        hub().tick();
        Ok(())
    }

    fn mix<'a>(env: &mut Env<'a>, _: JClass<'a>, samples: JFloatArray<'a>) -> Result<bool> {
        let mut mix = vec![0.0; samples.len(env)?];
        let goes_on = hub().speaker.fill(&mut mix);
        samples.set_region(env, 0, &mix)?;
        Ok(goes_on)
    }

    fn describe<'a>(env: &mut Env<'a>, _: JClass<'a>) -> Result<JString<'a>> {
        let (reply, answer) = mpsc::channel();
        MAILBOX.post(Event::Describe(reply));
        MAILBOX.wait_for_game();
        JString::new(env, answer.try_recv().as_deref().unwrap_or("null"))
    }

    fn replay<'a>(env: &mut Env<'a>, _: JClass<'a>, path: JString<'a>) -> Result<JString<'a>> {
        let hash = state_hash(Path::new(&path.try_to_string(env)?));
        JString::new(env, hash.map_or_else(|error| format!("{error:#}"), |hash| format!("{hash:016x}")))
    }
}

/// From `MotionEvent`'s actions, where the first finger has other numbers than the rest.
fn touch_phase(action: i32) -> Option<TouchPhase> {
    match action {
        0 | 5 => Some(TouchPhase::Started),
        1 | 6 => Some(TouchPhase::Ended),
        2 => Some(TouchPhase::Moved),
        3 => Some(TouchPhase::Cancelled),
        _ => None,
    }
}

fn state_hash(recording: &Path) -> anyhow::Result<u64> {
    let replay = Replay::from_bytes(&native::read_file(recording, MAX_REPLAY_BYTES)?)?;
    Ok(replay.play(&native::built_in_rules()?, |_, _, _| ())?.state_hash)
}
