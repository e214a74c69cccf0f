attribute vec3 at;
attribute vec4 disc;
attribute vec4 colour;

varying mediump vec2 v_chart;
varying mediump vec4 v_disc;

void main() {
    v_colour = colour / 255.0;
    v_chart = charted(at);
    v_disc = disc;
    gl_Position = view * vec4(at, 1.0);
}
