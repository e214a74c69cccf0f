// Wants the hero at a distance, where the wall has time to be read.
fn decide(me) {
    switch me.state {
        0 if me.distance > 85 || !me.sees_hero => chase(),
        0 if me.distance < 35 => flee().lasting(900).then(2),
        1 => circle().lasting(2000 + me.roll * 8).then(0),
        _ => attack("icicles").then(1),
    }
}
