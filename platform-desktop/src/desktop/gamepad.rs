//! Linux's gamepads, through evdev.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{fs, io, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use ride::{Button, Gamepad, Signal};

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// Most drivers give the left face button the code for "north", after the letter on an Xbox pad.
const BUTTONS: [(KeyCode, Button); 12] = [
    (KeyCode::BTN_SOUTH, Button::South),
    (KeyCode::BTN_EAST, Button::East),
    (KeyCode::BTN_NORTH, Button::West),
    (KeyCode::BTN_WEST, Button::North),
    (KeyCode::BTN_TL, Button::LeftShoulder),
    (KeyCode::BTN_TR, Button::RightShoulder),
    (KeyCode::BTN_SELECT, Button::Select),
    (KeyCode::BTN_START, Button::Start),
    (KeyCode::BTN_DPAD_UP, Button::Up),
    (KeyCode::BTN_DPAD_DOWN, Button::Down),
    (KeyCode::BTN_DPAD_LEFT, Button::Left),
    (KeyCode::BTN_DPAD_RIGHT, Button::Right),
];

/// Reads each gamepad that is or gets plugged in. Its thread holds a clone of `errands` for that long.
pub fn watch(inbox: Sender<Signal>, errands: &Arc<()>) {
    let errands = Arc::downgrade(errands);
    thread::spawn(move || {
        let mut known = BTreeSet::new();
        loop {
            let present =
                fs::read_dir("/dev/input").into_iter().flatten().flatten().map(|entry| entry.path());
            let mut opened = BTreeSet::new();
            for path in present {
                // One that cannot be opened is tried again, as the system grants access a moment late.
                if !known.contains(&path) {
                    let Ok(device) = Device::open(&path) else { continue };
                    if device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) {
                        let (inbox, errand) = (inbox.clone(), errands.upgrade());
                        thread::spawn(move || {
                            _ = read(device, &inbox);
                            _ = inbox.send(Signal::Gamepad(None));
                            drop(errand);
                        });
                    }
                }
                opened.insert(path);
            }
            known = opened;
            thread::sleep(LOOK_EVERY);
        }
    });
}

/// Until it is unplugged.
fn read(mut device: Device, inbox: &Sender<Signal>) -> io::Result<()> {
    let axes: Vec<_> = device.get_absinfo()?.collect();
    let travel = [Axis::ABS_X, Axis::ABS_Y].map(|wanted| {
        axes.iter().find(|axis| axis.0 == wanted).map_or(-1..=1, |(_, info)| info.minimum()..=info.maximum())
    });
    let mut pad = Gamepad::default();
    loop {
        let before = pad;
        device.fetch_events()?.for_each(|event| take(&mut pad, event, &travel));
        if pad != before {
            inbox.send(Signal::Gamepad(Some(pad))).map_err(io::Error::other)?;
        }
    }
}

fn take(pad: &mut Gamepad, event: InputEvent, travel: &[RangeInclusive<i32>; 2]) {
    match event.destructure() {
        EventSummary::Key(_, key, value) => {
            BUTTONS.iter().filter(|pair| pair.0 == key).for_each(|pair| pad.set(pair.1, value != 0));
        }
        EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
            let axis = usize::from(axis == Axis::ABS_Y);
            let [least, most, value] = [*travel[axis].start(), *travel[axis].end(), value].map(|n| n as f32);
            pad.tilt(axis, (2.0 * value - least - most) / (most - least).max(1.0));
        }
        EventSummary::AbsoluteAxis(_, hat @ (Axis::ABS_HAT0X | Axis::ABS_HAT0Y), value) => {
            let is_across = hat == Axis::ABS_HAT0X;
            pad.set(if is_across { Button::Left } else { Button::Up }, value < 0);
            pad.set(if is_across { Button::Right } else { Button::Down }, value > 0);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn sticks_of_any_travel_buttons_and_hats_are_read() {
        let mut pad = Gamepad::default();
        let axis = |axis: Axis, value| InputEvent::new(EventType::ABSOLUTE.0, axis.0, value);
        let south = InputEvent::new(EventType::KEY.0, KeyCode::BTN_SOUTH.0, 1);
        let hat = [-1, 1].map(|value| axis(Axis::ABS_HAT0X, value));
        for event in [axis(Axis::ABS_X, 255), axis(Axis::ABS_Y, -16384), south, hat[0], hat[1]] {
            take(&mut pad, event, &[0..=255, -32768..=32768]);
        }
        assert_eq!(pad.stick, [100, -50]);
        assert_eq!(
            [Button::South, Button::Left, Button::Right].map(|button| pad.holds(button)),
            [true, false, true]
        );
    }
}
