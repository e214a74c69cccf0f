#version 100
attribute vec2 in_at;
attribute vec2 in_uv;
attribute vec4 in_form;
attribute float in_stroke;
attribute vec4 in_colour;
uniform vec2 size;
varying highp vec3 uv_stroke;
varying highp vec4 form;
varying mediump vec4 colour;

void main() {
    gl_Position = vec4((in_at / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv_stroke = vec3(in_uv, in_stroke);
    form = in_form;
    colour = in_colour / 255.0;
}
