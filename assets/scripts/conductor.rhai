// Works through a timetable of attacks, which grows with each phase, and rolls back to the
// head of the room between them.
fn decide(me) {
    if me.state == 1 {
        let hurries = me.from_home < 30 && !me.stalling;
        return go_home().lasting(if hurries { 900 - me.phase * 250 } else { 1300 }).then(0);
    }
    let timetable = switch me.phase {
        0 => ["cinders", "beams", "coal"],
        1 => ["express", "porters", "beams", "cinders", "coal"],
        2 if me.stalling => ["beams", "coal", "timetable", "cinders"],
        _ => ["timetable", "whistle", "express", "coal", "beams"],
    };
    attack(timetable[me.attacks % timetable.len()]).then(1)
}
