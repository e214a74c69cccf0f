// Marches up behind his shield and swings.
fn decide(me) {
    if me.distance < 26 && me.sees_hero { attack("swing") } else { chase().lasting(200) }
}
