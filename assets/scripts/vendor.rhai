// Lurks until the hero is near or it is alone, and then bites and spits by turns.
fn decide(me) {
    switch me.state {
        0 if me.distance > 32 && me.allies > 0 => lurk(),
        0 => wait().then(1),
        1 if me.distance < 36 && me.sees_hero => attack("bite").then(2),
        1 if me.sees_hero => attack("cans").then(2),
        1 => chase(),
        _ => chase().lasting(1100 + me.roll * 5).then(1),
    }
}
