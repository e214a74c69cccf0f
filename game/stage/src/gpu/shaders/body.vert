attribute vec3 at;
attribute vec4 normal;
attribute vec4 colour;
attribute vec4 rig;

// In pairs: a turn, then a shift and a flash.
uniform vec4 movers[MOVER_VECTORS];

void main() {
    int mover = int(rig.x) * 2;
    vec4 turn = movers[mover];
    vec4 shift = movers[mover + 1];
    vec3 p = turned(turn, at) + shift.xyz;
    float beat = eye.w * 6.2832 + at.x * 3.0 + at.z * 2.0;
    p += rig.y / 255.0 * vec3(0.1 * sin(beat * 1.5 - at.y * 5.0), 0.16 * sin(beat * 2.25), 0.06 * sin(beat * 1.75));
    v_colour = vec4(colour.rgb / 127.5 + shift.w, 1.0);
    shine(p, turned(turn, unpacked(normal)), normal.w / 255.0, colour.a / 255.0);
}
