// Needs a line, and a moment for the torch to cool.
fn decide(me) {
    switch me.state {
        0 if !me.sees_hero || me.distance > 75 => chase(),
        0 => attack("cut").then(1),
        1 if me.distance < 40 => flee().lasting(1400).then(0),
        _ => circle().lasting(1200 + me.roll * 8).then(0),
    }
}
