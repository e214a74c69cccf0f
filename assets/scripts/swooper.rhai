// Approaches, circles to find the hero's back, and swoops.
fn decide(me) {
    switch me.state {
        0 if me.distance > 42 || !me.sees_hero => chase(),
        0 => circle().lasting(300 + me.roll * 9).then(1),
        1 if me.distance > 48 => chase(),
        _ => attack("swoop").then(0),
    }
}
