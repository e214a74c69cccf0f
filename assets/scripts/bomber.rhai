// Needs no line of sight, and waddles off while it comes back to the boil.
fn decide(me) {
    switch me.state {
        0 if me.distance > 120 => chase(),
        0 => attack("boil").then(1),
        1 if me.distance < 60 => flee().lasting(1300).then(0),
        _ => wait().lasting(900 + me.roll * 8).then(0),
    }
}
