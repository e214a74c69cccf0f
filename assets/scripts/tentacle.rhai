// Slaps, out of step with its neighbours, and now and then moves house.
fn decide(me) {
    switch me.state {
        0 => wait().lasting(900 + me.roll * 25).then(1),
        1 if me.distance < 42 => attack("slap").then(0),
        _ => attack("dive").then(0),
    }
}
