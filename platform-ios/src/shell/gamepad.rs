//! Gamepads, whose changes iOS reports on the main thread.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2_foundation::{NSNotification, NSNotificationCenter, NSOperationQueue, NSString};
use objc2_game_controller::{
    GCController, GCControllerDidConnectNotification, GCControllerDidDisconnectNotification,
    GCControllerElement, GCExtendedGamepad,
};
use ride::{Button, Gamepad, Signal};

use super::HUB;

/// Once in a process.
pub fn watch() {
    // SAFETY: the names are the framework's own constants.
    let (connected, gone) =
        unsafe { (GCControllerDidConnectNotification, GCControllerDidDisconnectNotification) };
    observe(connected, listen);
    observe(gone, || HUB.signal(Signal::Gamepad(None)));
    listen();
}

fn observe(name: &NSString, action: fn()) {
    let block = RcBlock::new(move |_: NonNull<NSNotification>| action());
    let (centre, main) = (NSNotificationCenter::defaultCenter(), NSOperationQueue::mainQueue());
    // SAFETY: the block holds only a function, and the centre keeps both it and the observer.
    unsafe { centre.addObserverForName_object_queue_usingBlock(Some(name), None, Some(&main), &block) };
}

fn listen() {
    let changed = RcBlock::new(|pad: NonNull<GCExtendedGamepad>, _: NonNull<GCControllerElement>| {
        // SAFETY: iOS keeps the pad alive while it calls the pad's handler.
        HUB.signal(Signal::Gamepad(Some(state(unsafe { pad.as_ref() }))));
    });
    // SAFETY: the block has the handler's signature, and the property copies it.
    unsafe {
        for pad in GCController::controllers().iter().filter_map(|controller| controller.extendedGamepad()) {
            pad.setValueChangedHandler(RcBlock::as_ptr(&changed));
        }
    }
}

fn state(pad: &GCExtendedGamepad) -> Gamepad {
    let mut state = Gamepad::default();
    // SAFETY: these are getters that every extended gamepad has had since iOS 13.
    unsafe {
        let (stick, cross) = (pad.leftThumbstick(), pad.dpad());
        state.tilt(0, stick.xAxis().value());
        state.tilt(1, -stick.yAxis().value());
        for (button, input) in [
            (Button::South, pad.buttonA()),
            (Button::East, pad.buttonB()),
            (Button::West, pad.buttonX()),
            (Button::North, pad.buttonY()),
            (Button::LeftShoulder, pad.leftShoulder()),
            (Button::RightShoulder, pad.rightShoulder()),
            (Button::Start, pad.buttonMenu()),
            (Button::Up, cross.up()),
            (Button::Down, cross.down()),
            (Button::Left, cross.left()),
            (Button::Right, cross.right()),
        ] {
            state.set(button, input.isPressed());
        }
        state.set(Button::Select, pad.buttonOptions().is_some_and(|input| input.isPressed()));
    }
    state
}
