#version 100
precision mediump float;
varying mediump vec4 v_colour;

// Rolls off light above 0.8, so that bright colours keep their hue, and lays the fog over it.
vec4 finished(vec3 light, vec4 fog) {
    vec3 over = max(light - 0.8, 0.0);
    return vec4((min(light, 0.8) + 0.3 * over / (over + 0.27)) * fog.a + fog.rgb, 1.0);
}
