// Closes in, hops, then shuffles round before the next hop.
fn decide(me) {
    switch me.state {
        0 if me.distance < 38 && me.sees_hero => attack("hop").then(1),
        0 => chase(),
        _ => circle().lasting(300 + me.roll * 8).then(0),
    }
}
