// Blinks past the hero, and strikes back the way it came.
fn decide(me) {
    switch me.state {
        0 if me.distance > 70 => chase(),
        0 => attack("vanish").then(1),
        1 => attack("slash").then(2),
        _ => flee().lasting(1200 + me.roll * 8).then(0),
    }
}
