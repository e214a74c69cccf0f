// Drifts up as close as it can, and puffs.
fn decide(me) {
    switch me.state {
        0 if me.distance < 20 => attack("puff").then(1),
        0 => chase(),
        _ => wait().lasting(500).then(0),
    }
}
