// Clouds, or three ranges of mountains: strips made from nothing but their vertex and instance numbers.
#include "tone.glsl"
#include "common.glsl"

VARYING vec4 v_colour;

#ifdef VERTEX
vec3 toward(float turns, float height) {
    return vec3(sin(turns * TAU), height, cos(turns * TAU));
}

float crags(float place, float count, float seed) {
    float cell = floor(place * count);
    return mix(hash(mod(cell, count) + seed), hash(mod(cell + 1.0, count) + seed), fract(place * count));
}

void main() {
    float along = float(gl_VertexID >> 1) / SEGMENTS;
    float top = float(gl_VertexID & 1);
    float seed = float(gl_InstanceID) * 7.31;
    vec3 ray;
    if (CLOUDS) {
        float height = 0.2 + 0.5 * pow(hash(seed + 1.0), 1.6);
        float belly = pow(max(4.0 * along * (1.0 - along), 0.0), 1.5) * (0.012 + 0.05 * height);
        float puffs = 0.55 + 0.45 * abs(sin(along * (9.0 + 6.0 * hash(seed)) + seed));
        float turns = float(gl_InstanceID) * 0.382 + u_eye.w * 0.0004 + along * (0.07 + 0.08 * hash(seed + 2.0));
        ray = toward(turns, height + belly * (top * 1.4 * puffs - 0.3));
        float sunward = 0.5 + 0.5 * dot(normalize(ray), u_sun.xyz);
        vec3 lit = mix(u_sky.rgb * 1.2 + 0.06, mix(u_horizon.rgb, u_sky.rgb, 0.35) * 1.4, sunward * sunward);
        v_colour = vec4(mix(lit, mix(u_sky.rgb, u_ridges.rgb, 0.35), top), 0.8);
    } else {
        float nearness = float(gl_InstanceID) / 2.0;
        float peaks = crags(along, 12.0, seed) * 0.55 + crags(along, 40.0, seed) * 0.33 + crags(along, 120.0, seed) * 0.12;
        float height = peaks * mix(0.2, 0.085, nearness) * top;
        ray = toward(along, height - 0.004);
        v_colour = vec4(mix(u_fog.rgb, u_ridges.rgb, min(height * mix(3.2, 17.0, nearness), 1.0)), 1.0);
    }
    v_colour.rgb = encode(v_colour.rgb) * v_colour.a;
    gl_Position = project_on_sky(ray);
}
#else
void main() {
    o_colour = v_colour;
}
#endif
