// Finds the middle distance, goes off, and fizzles for a while.
fn decide(me) {
    switch me.state {
        0 if me.distance > 60 || !me.sees_hero => chase(),
        0 => attack("whirl").then(1),
        _ => circle().lasting(1700 + me.roll * 8).then(0),
    }
}
