// Stands and fires, out of step with its neighbours.
fn decide(me) {
    if me.state == 0 { wait().lasting(500 + me.roll * 30).then(1) } else { attack("flash").then(0) }
}
