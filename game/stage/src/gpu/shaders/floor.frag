uniform sampler2D light_map;
varying mediump vec2 v_chart;
varying mediump vec4 v_fog;

void main() {
    gl_FragColor = finished(v_colour.rgb * texture2D(light_map, v_chart).rgb, v_fog);
}
