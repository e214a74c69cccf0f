// Shoots its tongue from afar, and flops on whoever is near.
fn decide(me) {
    switch me.state {
        0 if me.distance < 24 => attack("flop").then(2),
        0 if me.distance < 62 && me.sees_hero => attack("tongue").then(1),
        0 => chase(),
        1 if me.distance < 26 => attack("flop").then(2),
        _ => circle().lasting(700 + me.roll * 8).then(0),
    }
}
