// Placid in company, and a terror once it has lost some, or is badly hurt.
fn decide(me) {
    let is_berserk = me.bereaved > 0 || me.health < 40;
    switch me.state {
        0 if is_berserk && me.distance < 55 => attack("pounce").then(2),
        0 if !is_berserk && me.sees_hero => attack("bowl").then(1),
        0 => chase(),
        1 => wait().lasting(1600 + me.roll * 8).then(0),
        _ => chase().lasting(500).then(0),
    }
}
