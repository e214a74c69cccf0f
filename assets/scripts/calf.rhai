// Gambols round the hero, and butts.
fn decide(me) {
    switch me.state {
        0 => circle().lasting(1500 + me.roll * 20).then(1),
        1 if me.has_run_up => attack("butt").then(0),
        _ => chase(),
    }
}
