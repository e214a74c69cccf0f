// Huffs at whoever comes near, and drops ice where they will end up.
fn decide(me) {
    switch me.state {
        0 if me.distance > 75 || !me.sees_hero => chase(),
        0 => attack("huff").then(1),
        1 => attack("hail").then(2),
        _ => wait().lasting(1300 + me.roll * 8).then(0),
    }
}
