// Three slides, and then a long breather.
fn decide(me) {
    switch me.state {
        0 if me.distance > 55 || !me.has_run_up => chase(),
        3 => wait().lasting(1700 + me.roll * 6).then(0),
        _ => attack("slide").then(me.state + 1),
    }
}
