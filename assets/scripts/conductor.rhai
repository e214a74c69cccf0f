// Works through a timetable of attacks, which grows with each phase, and rolls back to the
// head of the room between them.
fn decide(me) {
    if me.state == 1 {
        return go_home().lasting(if me.from_home > 30 { 1500 } else { 900 - me.phase * 250 }).then(0);
    }
    let timetable = switch me.phase {
        0 => ["cinders", "beams", "coal"],
        1 => ["express", "beams", "cinders", "porters", "coal"],
        2 if me.stalling => ["beams", "coal", "cinders"],
        _ => ["whistle", "express", "timetable", "coal", "beams"],
    };
    attack(timetable[me.attacks % timetable.len()]).then(1)
}
