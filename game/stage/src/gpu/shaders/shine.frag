varying mediump vec4 v_normal;
varying mediump vec3 v_to_eye;
varying mediump vec3 v_halfway;
varying mediump vec4 v_fog;

void main() {
    vec3 n = normalize(v_normal.xyz);
    float spot = smoothstep(0.95, 0.99, dot(n, v_halfway));
    float rim = 1.0 - clamp(dot(n, v_to_eye), 0.0, 1.0);
    vec3 shine = spot * 0.3 + rim * rim * rim * vec3(0.14, 0.2, 0.28);
    gl_FragColor = finished(v_colour.rgb + shine * v_normal.w, v_fog);
}
