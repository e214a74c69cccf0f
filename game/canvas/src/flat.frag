#version 100
precision highp float;
uniform sampler2D letters;
uniform sampler2D pictures;
varying highp vec3 uv_stroke;
varying highp vec4 form;
varying mediump vec4 colour;

void main() {
    vec4 cover;
    if (form.w < -1.5) {
        cover = texture2D(pictures, uv_stroke.xy);
    } else if (form.w < 0.0) {
        cover = vec4(smoothstep(form.x - form.y, form.x + form.y, texture2D(letters, uv_stroke.xy).a));
    } else {
        vec2 q = abs(uv_stroke.xy) - form.xy + form.z;
        float d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - form.z;
        float half_stroke = uv_stroke.z * 0.5;
        if (half_stroke > 0.0) d = abs(d + half_stroke) - half_stroke;
        cover = vec4(1.0 - smoothstep(-form.w, form.w, d));
    }
    gl_FragColor = colour * cover;
}
