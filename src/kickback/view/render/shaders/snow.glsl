// A slab of snow: a grid of strips, one an instance. Its hollows have no corners of their own. Each pixel follows its
// ray down into them, and says how deep it went, so that a boot or a wheel shows in its own track.
#include "tone.glsl"
#include "common.glsl"
#include "ground.glsl"

uniform vec4 u_corner; // w: the metres along a side
uniform vec4 u_depth;

VARYING vec3 v_offset; // From the eye.
VARYING vec3 v_place;  // xy: metres from the corner; z: how deep the snow lies

#ifdef VERTEX
void main() {
    vec2 knot = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)), inward = min(knot, STRIPS - knot);
    v_place = vec3(knot * u_corner.w / STRIPS, u_depth.x * min(min(inward.x, inward.y), 1.0));
    vec3 point = u_corner.xyz + v_place.xzy;
    v_offset = point - u_eye.xyz;
    light_ground(point, vec3(0.0, 1.0, 0.0));
    gl_Position = project_offset(v_offset);
}
#else
uniform sampler2D u_fine, u_coarse;
uniform sampler2D u_drifts; // See `ripples.py`.

const vec3 WHITE = vec3(0.85, 0.9, 1.0), SHADED = vec3(0.02, 0.12, 0.42);
const vec2 FINE_WITHIN = vec2(14.0, 26.0); // Metres.

float hollow(vec2 place) {
    return textureLod(u_fine, place / u_corner.w, 0.0).r;
}

// How deep the ray gets, from 0 to 1. `run` is how far it would go over the ground to reach the bottom.
float plunge(vec2 run, float first) {
    float sunk = 0.0, gap = first, before = first;
    for (int step = 0; step < STEPS && gap > 0.0; step++) {
        sunk += 1.0 / float(STEPS);
        before = gap;
        gap = hollow(v_place.xy + run * sunk) - sunk;
    }
    return sunk + min(gap, 0.0) / max(before - gap, 1e-4) / float(STEPS);
}

void main() {
    float range = length(v_offset), far = smoothstep(FINE_WITHIN.x, FINE_WITHIN.y, range);
    vec4 drift = texture(u_drifts, v_place.xy * vec2(0.021, 0.045));
    vec4 grain = texture(u_drifts, v_place.yx * 0.9);
    vec2 inward = min(v_place.xy, u_corner.w - v_place.xy);
    float shade = 0.24 + dot(drift.rg - 0.5 + (grain.rg - 0.5) * 0.25, u_sun.xz) * 0.7, deeper = 0.0;
    shade *= min(min(inward.x, inward.y) * 0.1, 1.0); // At its edge it is as white as the land.
    float first = far < 1.0 ? hollow(v_place.xy) : 0.0;
    if (first > 0.0) {
        float fall = max(-v_offset.y, 0.2 * range);
        vec2 run = v_offset.xz * v_place.z / fall;
        float sunk = plunge(run, first);
        vec2 place = v_place.xy + run * sunk;
        // What lies toward the sun says both how the side is turned, and whether the rim shades the floor.
        float sunward = hollow(place + u_sun.xz * 0.09) - sunk;
        shade = mix(shade, 0.8 + 0.08 * sunk - 0.25 * sunward, min(first * 2.2, 1.0) * (1.0 - far));
        deeper = sunk * v_place.z / fall;
    }
    if (far > 0.0) shade = mix(shade, 0.85, min(textureLod(u_coarse, v_place.xy / u_corner.w, 0.0).r * 2.2, 1.0) * far);
    float glint = step(0.996, hash(dot(floor(v_place.xy * 70.0), vec2(0.37, 1.13)) + floor(dot(u_eye.xz, vec2(2.0)))));
    o_colour = lit_ground(mix(WHITE, SHADED, clamp(shade, 0.0, 1.0)) * (1.0 + glint * max(1.0 - range * 0.12, 0.0)));
    gl_FragDepth = 1.0 - (1.0 - gl_FragCoord.z) / (1.0 + deeper);
}
#endif
