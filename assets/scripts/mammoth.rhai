// Ploughs and bowls; then jumps and blows; then brings the mountain down. Hail rides on the blizzard.
fn decide(me) {
    if me.state == 1 {
        let hurries = me.from_home < 30 && !me.stalling;
        return go_home().lasting(if hurries { 900 - me.phase * 250 } else { 1300 }).then(0);
    }
    let round = switch me.phase {
        0 => ["snowballs", "plough", "hail"],
        1 => ["stomp", "blizzard", "hail", "snowballs", "plough"],
        2 if me.stalling => ["plough", "snowballs", "avalanche", "hail"],
        _ => ["avalanche", "plough", "blizzard", "hail", "stomp", "snowballs"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(if next == "blizzard" { 0 } else { 1 })
}
