// Has four servings in it, and after that only steam.
fn decide(me) {
    switch me.state {
        0 if me.distance < 25 => attack("scald").then(1),
        0 if me.attacks < 4 => attack("serve").then(1),
        0 => attack("spit").then(1),
        _ => wait().lasting(2300 + me.roll * 8).then(0),
    }
}
