// Rolls about, and lets a saw go whenever it has a line.
fn decide(me) {
    switch me.state {
        0 if !me.sees_hero || me.distance > 90 => chase(),
        0 => attack("saw").then(1),
        _ => circle().lasting(1700 + me.roll * 10).then(0),
    }
}
