// Darts at the purse. With its paws full it runs, and then it is gone.
fn decide(me) {
    switch me.state {
        0 if me.has_swag => flee().lasting(4500).then(2),
        0 if me.distance < 36 && me.has_run_up => attack("snatch").then(1),
        0 => chase(),
        1 if me.has_swag => flee().lasting(4500).then(2),
        1 => circle().lasting(900 + me.roll * 8).then(0),
        _ => attack("getaway"),
    }
}
