// Pulls, and claps while the pull still holds.
fn decide(me) {
    switch me.state {
        0 if me.distance > 52 => chase(),
        0 => attack("attract").then(1),
        1 => attack("clap").then(2),
        _ => chase().lasting(1500 + me.roll * 8).then(0),
    }
}
