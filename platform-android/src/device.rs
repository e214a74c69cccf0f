//! Makes the calls in `Shell.java`.

use std::ffi::{CString, c_char, c_int};

use jni::objects::{JLongArray, JString};
use jni::refs::{Global, LoaderContext};
use jni::{Env, JavaVM, bind_java_type};
use native::{Alarm, Device, Sampling, Sentinel};
use ride::{Buzz, File, Prompt, Response};

use crate::mailbox::{Event, MAILBOX};

type Result<T = ()> = jni::errors::Result<T>;

bind_java_type! {
    pub Shell => laststop.dungeon.Shell,
    methods {
        fn ask_to_locate(),
        fn ask_to_notify(),
        fn open_settings(),
        fn listen(millis: i32),
        fn keep_awake(on: bool),
        fn follow(notice: JString),
        fn unfollow(),
        fn set_alarm(slot: i32, at_millis: i64, title: JString, body: JString, vibration: jlong[]),
        fn cancel_alarm(slot: i32),
        fn vibrate(pattern: jlong[], alarm: bool),
        fn start_sound(sample_rate: i32),
        fn count_other_players() -> i32,
        fn ask_text(title: JString, example: JString, text: JString, accept: JString, cancel: JString),
        fn share(text: JString),
        fn pick_file(),
        fn export(name: JString, media_type: JString, bytes: jbyte[]),
        fn copy(text: JString),
        fn paste(),
        fn fetch(id: i32, url: JString, agent: JString, timeout_millis: i32, max_bytes: i32),
        fn leave(),
        fn restart(),
    },
}

pub struct Android {
    vm: JavaVM,
    shell: Global<Shell<'static>>,
    vibrates: bool,
}

impl Android {
    pub fn new(env: &mut Env, shell: Shell, vibrates: bool) -> Result<Self> {
        // A thread that Java did not start cannot find the app's classes, so they are looked up now.
        ShellAPI::get(env, &LoaderContext::FromObject(&shell))?;
        Ok(Self { vm: env.get_java_vm()?, shell: env.new_global_ref(shell)?, vibrates })
    }

    /// Puts the game behind the home screen.
    pub fn leave(&self) {
        self.call(|env, shell| shell.leave(env));
    }

    /// Ends this process, and opens the game in another.
    pub fn restart(&self) {
        self.call(|env, shell| shell.restart(env));
    }

    /// What Android refuses is logged, and the game goes on without it.
    fn call(&self, call: impl FnOnce(&mut Env, &Shell) -> Result) {
        if let Err(error) = self.vm.attach_current_thread(|env| call(env, &self.shell)) {
            log_error(&format!("Android refused a call: {error}"));
        }
    }
}

impl Sentinel for Android {
    fn listen(&self, sampling: Option<Sampling>) {
        let millis = sampling.map_or(0, |sampling| sampling.interval().as_millis() as i32);
        self.call(|env, shell| shell.listen(env, millis));
    }

    fn follow(&self, notice: Option<&str>) {
        self.call(|env, shell| {
            let Some(notice) = notice else { return shell.unfollow(env) };
            let notice = JString::new(env, notice)?;
            shell.follow(env, notice)
        });
    }

    fn set_alarm(&self, slot: usize, alarm: Option<Alarm>) {
        self.call(|env, shell| {
            let Some(alarm) = alarm else { return shell.cancel_alarm(env, slot as i32) };
            let (title, body) = (JString::new(env, alarm.title)?, JString::new(env, alarm.body)?);
            let vibration = pattern(env, Buzz::Alert)?;
            // The game's clock is the one that Android calls "elapsed real time".
            shell.set_alarm(env, slot as i32, alarm.at.as_millis() as i64, title, body, vibration)
        });
    }
}

impl Device for Android {
    fn wake(&self) {
        MAILBOX.post(Event::News);
    }

    fn ask_to_locate(&self) {
        self.call(|env, shell| shell.ask_to_locate(env));
    }

    fn ask_to_notify(&self) {
        self.call(|env, shell| shell.ask_to_notify(env));
    }

    fn open_settings(&self) {
        self.call(|env, shell| shell.open_settings(env));
    }

    fn keep_awake(&self, on: bool) {
        self.call(|env, shell| shell.keep_awake(env, on));
    }

    fn vibrates(&self) -> bool {
        self.vibrates
    }

    fn vibrate(&self, buzz: Buzz) {
        self.call(|env, shell| {
            let pattern = pattern(env, buzz)?;
            shell.vibrate(env, pattern, buzz == Buzz::Alert)
        });
    }

    fn start_sound(&self) {
        self.call(|env, shell| shell.start_sound(env, sound::SAMPLE_RATE as i32));
    }

    fn hears_other_audio(&self) -> Option<bool> {
        let mut players = -1;
        self.call(|env, shell| shell.count_other_players(env).map(|count| players = count));
        (players >= 0).then_some(players > 0)
    }

    fn ask_text(&self, prompt: &Prompt) {
        self.call(|env, shell| {
            let Prompt { title, example, text, accept, cancel } = prompt;
            let [title, example, text, accept, cancel] =
                [title, example, text, accept, cancel].map(|words| JString::new(env, words));
            shell.ask_text(env, title?, example?, text?, accept?, cancel?)
        });
    }

    fn share(&self, text: &str) {
        self.call(|env, shell| JString::new(env, text).and_then(|text| shell.share(env, text)));
    }

    fn pick_file(&self) {
        self.call(|env, shell| shell.pick_file(env));
    }

    fn export(&self, file: &File) {
        self.call(|env, shell| {
            let (name, media_type) =
                (JString::new(env, file.safe_name())?, JString::new(env, file.media_type())?);
            let bytes = env.byte_array_from_slice(&file.bytes)?;
            shell.export(env, name, media_type, bytes)
        });
    }

    fn copy(&self, text: &str) {
        self.call(|env, shell| JString::new(env, text).and_then(|text| shell.copy(env, text)));
    }

    fn paste(&self) {
        self.call(|env, shell| shell.paste(env));
    }

    fn fetch(&self, id: u32, url: &str) {
        self.call(|env, shell| {
            let (url, agent) = (JString::new(env, url)?, JString::new(env, services::user_agent())?);
            shell.fetch(
                env,
                id as i32,
                url,
                agent,
                Response::TIMEOUT.as_millis() as i32,
                Response::MAX_BYTES as i32,
            )
        });
    }
}

/// Android's patterns begin with a pause.
fn pattern<'a>(env: &mut Env<'a>, buzz: Buzz) -> Result<JLongArray<'a>> {
    let millis: Vec<i64> = [0].iter().chain(buzz.pattern()).map(|&millis| millis.into()).collect();
    let array = JLongArray::new(env, millis.len())?;
    array.set_region(env, 0, &millis)?;
    Ok(array)
}

pub fn log_error(text: &str) {
    #[link(name = "log")]
    unsafe extern "C" {
        fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
    }
    const ERROR: c_int = 6;
    let text = CString::new(text.replace('\0', " ")).unwrap_or_default();
    // SAFETY: both are C strings that outlive the call.
    unsafe { __android_log_write(ERROR, c"laststop".as_ptr(), text.as_ptr()) };
}
