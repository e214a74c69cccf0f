// Crawls closer, spits, and shuts itself in.
fn decide(me) {
    switch me.state {
        0 if me.distance > 95 => chase().lasting(600),
        0 => attack("gob").then(1),
        1 => curl().lasting(1700).then(2),
        _ => chase().lasting(1500).then(0),
    }
}
