// Hangs back, and lets a flame loose now and then.
fn decide(me) {
    switch me.state {
        0 if !me.sees_hero || me.distance > 85 => chase(),
        0 => attack("wisp").then(1),
        1 if me.distance < 45 => flee().lasting(1900).then(0),
        _ => circle().lasting(1900 + me.roll * 8).then(0),
    }
}
