attribute vec3 at;
attribute vec4 joint;
attribute vec4 normal;
attribute vec4 colour;

attribute vec4 row0, row1, row2;
attribute vec4 tint;
attribute vec4 outline;
attribute vec4 part1, part2, part3, part4, part5, part6;

float is(float a, float b) {
    return 1.0 - step(0.5, abs(a - b));
}

void main() {
    vec4 part = part1 * is(joint.w, 1.0) + part2 * is(joint.w, 2.0) + part3 * is(joint.w, 3.0)
        + part4 * is(joint.w, 4.0) + part5 * is(joint.w, 5.0) + part6 * is(joint.w, 6.0);
    vec3 axis = part.xyz * (1.0 - 2.0 * step(vec3(1.5, 0.5, 0.5), normal.www));
    vec4 turn = vec4(axis, sqrt(max(1.0 - dot(axis, axis), 0.0)));
    vec4 posed = vec4(turned(turn, at - joint.xyz) + joint.xyz + vec3(0.0, part.w, 0.0), 1.0);
    vec3 n = turned(turn, unpacked(normal));
    n = normalize(vec3(dot(row0.xyz, n), dot(row1.xyz, n), dot(row2.xyz, n)));
    float edge = is(colour.a, 3.0);
    vec3 p = vec3(dot(row0, posed), dot(row1, posed), dot(row2, posed)) + n * outline.w * edge;

    // Figures have a light of their own, so that they read the same in every room.
    vec3 paint = colour.rgb / 255.0;
    float key = max(dot(n, with_camera(vec3(-0.42, 0.72, 0.55))) * 0.75 + 0.25, 0.0);
    vec3 shade = paint * (paint * 0.4 + 0.6) * vec3(0.72, 0.62, 0.82);
    vec3 lit = mix(shade, paint * 1.2, mix(key, 0.95, is(colour.a, 2.0)));
    v_colour = vec4(mix(lit * (1.0 - tint.a) + tint.rgb * 1.2, outline.rgb, edge), 1.0);
    shine(p, n, (0.15 + 0.85 * is(colour.a, 1.0)) * (1.0 - edge), 0.0);
}
