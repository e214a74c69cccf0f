//! Easing.

/// How long a panel takes to arrive.
const ARRIVAL_SECONDS: f32 = 0.18;

/// From 0 to 1 with a slight overshoot, for something that is `age` seconds old.
pub fn arrival(age: f32) -> f32 {
    let left = 1.0 - (age / ARRIVAL_SECONDS).clamp(0.0, 1.0);
    1.0 - left * left * (2.2 * left - 1.2)
}

/// From 0 to 1 and back, for something that shows for `seconds`.
pub fn presence(age: f32, seconds: f32) -> f32 {
    (age.min(seconds - age) / ARRIVAL_SECONDS).clamp(0.0, 1.0)
}

/// Between 0 and 1, so many times a second.
pub fn pulse(time: f32, rate: f32) -> f32 {
    0.5 - 0.5 * (time * rate * std::f32::consts::TAU).cos()
}

/// Eases `value` towards `goal`, and lands on it exactly so that the picture comes to rest.
pub fn approach(value: &mut f32, goal: f32, seconds: f32) {
    const RATE: f32 = 9.0;
    const CLOSE: f32 = 0.002;
    *value += (goal - *value) * (1.0 - (-RATE * seconds).exp());
    if (goal - *value).abs() < CLOSE {
        *value = goal;
    }
}

/// A bar's level, and the chunk that it keeps showing for a moment after a loss.
#[derive(Clone, Copy, Default)]
pub struct Gauge {
    pub level: f32,
    shown: f32,
    hold: f32,
}

impl Gauge {
    const HOLD_SECONDS: f32 = 0.4;

    pub fn follow(&mut self, level: f32, seconds: f32) {
        if level < self.level && self.hold <= 0.0 && self.lost() == 0.0 {
            self.hold = Self::HOLD_SECONDS;
        }
        self.level = level;
        self.shown = self.shown.max(level);
        self.hold -= seconds;
        if self.hold <= 0.0 {
            approach(&mut self.shown, level, seconds);
        }
    }

    pub fn lost(&self) -> f32 {
        self.shown - self.level
    }
}
