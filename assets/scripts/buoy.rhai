// Bobs into earshot and tolls.
fn decide(me) {
    switch me.state {
        0 if me.distance > 42 => chase(),
        0 => attack("toll").then(1),
        _ => flee().lasting(1300 + me.roll * 7).then(0),
    }
}
