// Hops about shut, opens for a while, and then pokes or shakes itself dry.
fn decide(me) {
    switch me.state {
        0 if me.distance > 85 || !me.sees_hero => chase(),
        0 => curl().lasting(2400).then(1),
        1 if me.distance < 45 && me.has_run_up => attack("poke").then(2),
        1 if me.sees_hero => attack("drip").then(2),
        _ => circle().lasting(1600 + me.roll * 8).then(0),
    }
}
