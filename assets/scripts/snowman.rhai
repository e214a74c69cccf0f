// Throws his hat, and waits for it.
fn decide(me) {
    switch me.state {
        0 if !me.sees_hero || me.distance > 58 => chase(),
        0 => attack("hat").then(1),
        _ => circle().lasting(700 + me.roll * 8).then(0),
    }
}
