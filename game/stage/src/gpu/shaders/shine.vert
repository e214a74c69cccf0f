// The normal, then how glossy the surface is.
varying mediump vec4 v_normal;
varying mediump vec3 v_to_eye;
varying mediump vec3 v_halfway;
// The fog's colour times its share, then the share that is left for the surface.
varying mediump vec4 v_fog;

void shine(vec3 p, vec3 n, float gloss, float fogged) {
    v_normal = vec4(n, gloss);
    v_to_eye = normalize(eye.xyz - p);
    v_halfway = normalize(v_to_eye + with_camera(vec3(-0.62, 0.75, 0.2)));
    float clear = (1.0 - fogged) * (1.0 - fog.w);
    v_fog = vec4(fog.rgb * (1.0 - clear), clear);
    gl_Position = view * vec4(p, 1.0);
}
