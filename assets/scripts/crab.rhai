// Sidles up, pinches either side, and then snips down the middle.
fn decide(me) {
    switch me.state {
        0 if me.distance > 34 || !me.sees_hero => chase(),
        0 => attack("pincers").then(1),
        1 => attack("snip").then(2),
        _ => circle().lasting(1000 + me.roll * 8).then(0),
    }
}
