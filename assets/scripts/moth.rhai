// Scatters dust and wisps; then flits about and lights the moon; then puts it out.
fn decide(me) {
    if me.state == 1 {
        return go_home().lasting(if me.from_home > 30 { 1500 } else { 900 - me.phase * 250 }).then(0);
    }
    let round = switch me.phase {
        0 => ["dust", "wisps", "dreams"],
        1 => ["flit", "moonbeams", "wisps", "dreams", "dust"],
        2 if me.stalling => ["wisps", "dreams", "dust"],
        _ => ["eclipse", "dust", "flit", "moonbeams", "wisps"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(if next == "flit" { 0 } else { 1 })
}
