//! Core Location. Its bindings are all marked unsafe; what they need is the thread that made the manager.

use std::cell::Cell;
use std::ptr::NonNull;

use block2::RcBlock;
use native::{Reading, Sampling};
use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send};
use objc2_core_location::{
    CLAccuracyAuthorization, CLActivityType, CLAuthorizationStatus, CLLocation, CLLocationManager,
    CLLocationManagerDelegate, kCLLocationAccuracyBest, kCLLocationAccuracyNearestTenMeters,
};
use objc2_foundation::{NSArray, NSError, NSObject, NSObjectProtocol, NSTimer};
use ride::Location;

use super::{HUB, main_thread};

/// In a tunnel no fix comes to show that the ride is over.
const SECONDS_BETWEEN_TICKS: f64 = 15.0;

thread_local! {
    static LOCATOR: Retained<Locator> = Locator::new();
}

struct State {
    manager: Retained<CLLocationManager>,
    is_asking: Cell<bool>,
    ticker: Cell<Option<Retained<NSTimer>>>,
}

define_class!(
    // SAFETY: NSObject may be subclassed, this class has no `Drop`, and the signatures are the protocol's.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = State]
    struct Locator;

    unsafe impl NSObjectProtocol for Locator {}

    unsafe impl CLLocationManagerDelegate for Locator {
        #[unsafe(method(locationManager:didUpdateLocations:))]
        fn located(&self, _manager: &CLLocationManager, fixes: &NSArray<CLLocation>) {
            // Here a negative accuracy means that the position itself is invalid.
            let readings = fixes.iter().map(|fix| reading(&fix)).filter(|reading| reading.accuracy >= 0.0);
            readings.for_each(|reading| HUB.locate(reading));
        }

        /// Fixes go on after a passing failure, and a refusal shows in the status.
        #[unsafe(method(locationManager:didFailWithError:))]
        fn failed(&self, _manager: &CLLocationManager, _error: &NSError) {}

        #[unsafe(method(locationManagerDidChangeAuthorization:))]
        fn changed(&self, _manager: &CLLocationManager) {
            HUB.set_location(self.status());
        }
    }
);

impl Locator {
    fn new() -> Retained<Self> {
        // SAFETY: this is the main thread. The manager does not retain its delegate, but `LOCATOR` does.
        unsafe {
            let manager = CLLocationManager::new();
            manager.setActivityType(CLActivityType::OtherNavigation);
            // Otherwise a long wait at a signal would end the fixes.
            manager.setPausesLocationUpdatesAutomatically(false);
            let state = State { manager, is_asking: Cell::default(), ticker: Cell::default() };
            let locator: Retained<Self> = msg_send![super(Self::alloc(main_thread()).set_ivars(state)), init];
            locator.ivars().manager.setDelegate(Some(ProtocolObject::from_ref(&*locator)));
            locator
        }
    }

    fn status(&self) -> Location {
        let State { manager, is_asking, .. } = self.ivars();
        // SAFETY: this is the manager's thread.
        unsafe {
            let status = manager.authorizationStatus();
            // "Allow once" lapses into undetermined, with no question open.
            is_asking.set(is_asking.get() && status == CLAuthorizationStatus::NotDetermined);
            match status {
                CLAuthorizationStatus::NotDetermined if is_asking.get() => Location::Asking,
                CLAuthorizationStatus::NotDetermined => Location::Unasked,
                CLAuthorizationStatus::Denied if !CLLocationManager::locationServicesEnabled_class() => {
                    Location::SwitchedOff
                }
                CLAuthorizationStatus::Denied | CLAuthorizationStatus::Restricted => Location::Denied,
                _ if manager.accuracyAuthorization() == CLAccuracyAuthorization::FullAccuracy => {
                    Location::Precise
                }
                _ => Location::Coarse,
            }
        }
    }
}

pub fn report_status() {
    HUB.set_location(LOCATOR.with(|locator| locator.status()));
}

pub fn ask() {
    LOCATOR.with(|locator| {
        locator.ivars().is_asking.set(true);
        // SAFETY: this is the manager's thread. The call does nothing once the player has answered.
        unsafe { locator.ivars().manager.requestWhenInUseAuthorization() };
    });
    report_status();
}

/// Core Location takes no interval, and saves power by the accuracy that it is asked for.
pub fn listen(sampling: Option<Sampling>) {
    let manager = LOCATOR.with(|locator| locator.ivars().manager.clone());
    // SAFETY: this is the manager's thread, and the constants are the framework's own.
    unsafe {
        let Some(sampling) = sampling else { return manager.stopUpdatingLocation() };
        manager.setDesiredAccuracy(match sampling {
            Sampling::Fast => kCLLocationAccuracyBest,
            Sampling::Slow => kCLLocationAccuracyNearestTenMeters,
        });
        manager.startUpdatingLocation();
    }
}

/// iOS shows its own blue notice while a ride is followed.
pub fn follow(on: bool) {
    let tick = RcBlock::new(|_: NonNull<NSTimer>| HUB.tick());
    // SAFETY: this is the thread of the manager and the timer, and `Info.plist` has the background mode.
    LOCATOR.with(|locator| unsafe {
        locator.ivars().manager.setAllowsBackgroundLocationUpdates(on);
        let ticker = on.then(|| {
            NSTimer::scheduledTimerWithTimeInterval_repeats_block(SECONDS_BETWEEN_TICKS, true, &tick)
        });
        locator.ivars().ticker.replace(ticker).iter().for_each(|old| old.invalidate());
    });
}

fn reading(fix: &CLLocation) -> Reading {
    // SAFETY: these are the getters of an immutable object.
    unsafe {
        let (at, age) = (fix.coordinate(), -fix.timestamp().timeIntervalSinceNow());
        Reading {
            age,
            lat: at.latitude,
            lon: at.longitude,
            accuracy: fix.horizontalAccuracy(),
            speed: fix.speed(),
        }
    }
}
