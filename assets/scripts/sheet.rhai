// Plays statues. Anyone who keeps still for too long gets a pillow.
fn decide(me) {
    if me.state < 0 {
        flee().lasting(700).then(0)
    } else if me.distance < 21 {
        attack("boo").then(-1)
    } else if me.hero_moves {
        chase().lasting(200).then(0)
    } else if me.state > 16 {
        attack("pillow").then(0)
    } else {
        wait().lasting(200).then(me.state + 1)
    }
}
