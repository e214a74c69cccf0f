// Ploughs and bowls; then jumps and blows; then brings the mountain down. Hail rides on the blizzard.
fn decide(me) {
    if me.state == 1 {
        return go_home().lasting(if me.from_home > 30 { 1500 } else { 900 - me.phase * 250 }).then(0);
    }
    let round = switch me.phase {
        0 => ["snowballs", "plough", "hail"],
        1 => ["stomp", "snowballs", "blizzard", "hail", "plough"],
        2 if me.stalling => ["plough", "snowballs", "hail"],
        _ => ["avalanche", "plough", "blizzard", "hail", "stomp", "snowballs"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(if next == "blizzard" { 0 } else { 1 })
}
