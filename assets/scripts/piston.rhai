// Stamps. Every third stamp splits three ways.
fn decide(me) {
    switch me.state {
        0 if me.distance > 70 => chase(),
        0 if me.attacks % 3 == 2 => attack("fork").then(1),
        0 => attack("stamp").then(1),
        _ => chase().lasting(900 + me.roll * 8).then(0),
    }
}
