// Plays a chord, drifts, and mends the wounded, until his voice gives out.
fn decide(me) {
    switch me.state {
        0 if me.distance > 85 => chase(),
        0 => attack("chord").then(1),
        1 if me.distance < 50 => flee().lasting(1200).then(2),
        1 => circle().lasting(1200).then(2),
        2 if me.wounded_allies > 0 && me.attacks < 7 => attack("ballad").then(0),
        _ => wait().lasting(500).then(0),
    }
}
