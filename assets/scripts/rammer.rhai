// Charges as soon as nothing is in the way.
fn decide(me) {
    switch me.state {
        0 if me.has_run_up => attack("ram").then(1),
        0 => chase(),
        _ => chase().lasting(500 + me.roll * 7).then(0),
    }
}
