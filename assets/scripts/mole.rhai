// Mines the ground round the hero, and goes under when cornered, or on a whim.
fn decide(me) {
    switch me.state {
        0 if me.distance > 85 => chase(),
        0 => attack("sow").then(1),
        1 if me.distance < 35 || me.roll < 30 => attack("dig").then(2),
        _ => circle().lasting(2000 + me.roll * 10).then(0),
    }
}
