attribute vec3 at;
attribute vec4 colour;

varying mediump vec2 v_chart;
varying mediump vec4 v_fog;

void main() {
    v_colour = vec4(colour.rgb / 127.5, 1.0);
    v_chart = charted(at);
    float clear = (1.0 - colour.a / 255.0) * (1.0 - fog.w);
    v_fog = vec4(fog.rgb * (1.0 - clear), clear);
    gl_Position = view * vec4(at, 1.0);
}
