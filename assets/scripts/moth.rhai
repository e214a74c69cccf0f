// Scatters dust and wisps; then flits about and lights the moon; then puts it out.
fn decide(me) {
    if me.state == 1 {
        let hurries = me.from_home < 30 && !me.stalling;
        return go_home().lasting(if hurries { 900 - me.phase * 250 } else { 1300 }).then(0);
    }
    let round = switch me.phase {
        0 => ["dust", "wisps", "dreams"],
        1 => ["flit", "moonbeams", "wisps", "dreams", "dust"],
        2 if me.stalling => ["wisps", "dreams", "moonbeams", "dust"],
        _ => ["eclipse", "dust", "flit", "moonbeams", "wisps"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(if next == "flit" { 0 } else { 1 })
}
