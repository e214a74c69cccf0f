// Struts about and bombs you from afar. Come close and it beats its wings, and then makes off.
fn decide(me) {
    switch me.state {
        0 if me.distance < 25 => attack("flap").then(1),
        0 => attack("splat").then(2),
        1 => flee().lasting(900).then(0),
        _ => circle().lasting(1200 + me.roll * 10).then(0),
    }
}
