#version 100
uniform mat4 view;
// The camera's place, then the time.
uniform vec4 eye;
// The fog's colour, then how much of it covers everything.
uniform vec4 fog;
// The sine and cosine of the camera's yaw.
uniform vec2 yaw;
// The corner of the floor's light map, then the inverse of its size.
uniform vec4 chart;

varying mediump vec4 v_colour;

// Rotates by q, and scales by the square of its length.
vec3 turned(vec4 q, vec3 p) {
    return p * (q.w * q.w - dot(q.xyz, q.xyz)) + 2.0 * (q.xyz * dot(q.xyz, p) + q.w * cross(q.xyz, p));
}

// Turns a direction from the camera's point of view into the room's.
vec3 with_camera(vec3 d) {
    return vec3(d.x * yaw.y + d.z * yaw.x, d.y, d.z * yaw.y - d.x * yaw.x);
}

vec3 unpacked(vec4 normal) {
    return normal.xyz / 127.0 - 1.0;
}

vec2 charted(vec3 p) {
    return (p.xz - chart.xy) * chart.zw;
}
