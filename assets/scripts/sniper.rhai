// Keeps its distance and needs a clear line. Every third shot is a volley.
fn decide(me) {
    switch me.state {
        0 if !me.sees_hero || me.distance > 110 => chase(),
        0 if me.attacks % 3 == 2 => attack("volley").then(1),
        0 => attack("shot").then(1),
        1 if me.distance < 45 => flee().lasting(1000).then(0),
        _ => circle().lasting(600 + me.roll * 8).then(0),
    }
}
