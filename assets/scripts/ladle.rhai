// Pours at the hero, and behind them to cut off the retreat.
fn decide(me) {
    switch me.state {
        0 if me.distance > 85 => chase(),
        0 => attack("pour").then(1),
        _ => circle().lasting(1700 + me.roll * 8).then(0),
    }
}
