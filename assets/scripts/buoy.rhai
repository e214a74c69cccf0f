// Bobs into earshot and tolls.
fn decide(me) {
    switch me.state {
        0 if me.distance > 48 => chase(),
        0 => attack("toll").then(1),
        _ => circle().lasting(1300 + me.roll * 7).then(0),
    }
}
