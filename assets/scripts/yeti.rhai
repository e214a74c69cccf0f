// Placid in company, and a terror once it has lost some.
fn decide(me) {
    switch me.state {
        0 if me.bereaved > 0 && me.distance < 55 => attack("pounce").then(2),
        0 if me.bereaved == 0 && me.sees_hero => attack("bowl").then(1),
        0 => chase(),
        1 => wait().lasting(1600 + me.roll * 8).then(0),
        _ => chase().lasting(500).then(0),
    }
}
