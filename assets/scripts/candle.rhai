// Sends a flame, and turns up somewhere else.
fn decide(me) {
    switch me.state {
        0 => wait().lasting(1200 + me.roll * 25).then(1),
        1 => attack("wisp").then(2),
        _ => attack("flicker").then(0),
    }
}
