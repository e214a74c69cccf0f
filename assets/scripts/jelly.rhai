// Works round to the far side of the hero, wired to an ally. It stings whoever comes close.
fn decide(me) {
    switch me.state {
        0 if me.distance < 22 => attack("sting").then(2),
        0 if me.allies > 0 && me.distance < 40 => attack("wire").then(1),
        0 => chase(),
        1 => flank().lasting(3800).then(2),
        _ => circle().lasting(700 + me.roll * 8).then(0),
    }
}
