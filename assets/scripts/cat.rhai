// Keeps up with its friends, and tosses a coin now and then.
fn decide(me) {
    switch me.state {
        0 if me.distance > 55 || !me.sees_hero => chase(),
        0 => attack("toss").then(1),
        _ => wait().lasting(2000 + me.roll * 10).then(0),
    }
}
