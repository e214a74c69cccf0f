// Slaps and inks; then takes to the water; then turns the tide. A whirlpool runs straight into a splash.
fn decide(me) {
    if me.state == 1 {
        let hurries = me.from_home < 30 && !me.stalling;
        return go_home().lasting(if hurries { 900 - me.phase * 250 } else { 1300 }).then(0);
    }
    let round = switch me.phase {
        0 => ["slaps", "ink", "tide"],
        1 => ["dive", "anchor", "slaps", "ink", "tide"],
        2 if me.stalling => ["ink", "anchor", "tide", "slaps"],
        _ => ["whirlpool", "splash", "tide", "dive", "anchor", "slaps"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(if next == "whirlpool" { 0 } else { 1 })
}
