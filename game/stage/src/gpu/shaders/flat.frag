uniform sampler2D light_map;
varying mediump vec2 v_chart;
varying mediump vec4 v_disc;

void main() {
    float radius = length(v_disc.xy);
    float cover = (1.0 - smoothstep(1.0 - v_disc.w, 1.0, radius)) * smoothstep(v_disc.z - v_disc.w, v_disc.z, radius);
#ifdef ON_FLOOR
    cover *= texture2D(light_map, v_chart).a;
#endif
    gl_FragColor = v_colour * cover;
}
