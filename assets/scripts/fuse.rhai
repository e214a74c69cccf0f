// Dithers for a moment, and then has only one idea.
fn decide(me) {
    switch me.state {
        0 => circle().lasting(300 + me.roll * 14).then(1),
        1 if me.distance < 17 => attack("blow"),
        _ => chase().lasting(150),
    }
}
