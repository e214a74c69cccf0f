// Hammers and shovels; then lights the torch and the fuses; then shakes the whole works.
fn decide(me) {
    if me.state == 1 {
        let hurries = me.from_home < 30 && !me.stalling;
        return go_home().lasting(if hurries { 900 - me.phase * 250 } else { 1300 }).then(0);
    }
    let round = switch me.phase {
        0 => ["hammer", "slag", "saws"],
        1 => ["torch", "fuses", "hammer", "slag", "saws"],
        2 if me.stalling => ["slag", "hammer", "saws", "torch"],
        _ => ["quake", "torch", "hammer", "slag"],
    };
    let next = round[me.attacks % round.len()];
    attack(next).then(1)
}
