// Is only ever out of the floor to catch its breath.
fn decide(me) {
    switch me.state {
        0 if me.distance > 95 => chase(),
        0 => attack("surge").then(1),
        _ => wait().lasting(900 + me.roll * 8).then(0),
    }
}
