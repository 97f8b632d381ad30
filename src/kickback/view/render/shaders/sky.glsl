// The sky's gradient, wherever nothing else was drawn: a grid over the picture, coloured at its corners.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_colour;

#ifdef VERTEX
#include "skies.glsl"
#include "orbs.glsl"

uniform vec4 u_ground; // x: its reach

vec3 ray_through(vec2 corner) {
    return normalize(u_forward.xyz + u_right.xyz * corner.x / u_right.w + u_up.xyz * corner.y / u_up.w);
}

bool meets_ground(float x, float row) {
    vec3 ray = ray_through(vec2(x, row / GRID * 2.0 - 1.0));
    return -ray.y > length(ray.xz) * steepest_to_sky(u_ground.x);
}

void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / GRID * 2.0 - 1.0;
    vec3 ray = ray_through(corner);
    vec3 depths = mix(u_fog.rgb, u_ridges.rgb * 0.6, 0.85 * smoothstep(0.14, 0.8, -ray.y));
    v_colour = encode(mix(sky_colour(ray), depths, clamp(-ray.y * 12.0, 0.0, 1.0)));
    // In software even a hidden pixel costs, so a row that is all behind the ground is dropped.
    float row = float(gl_InstanceID);
    bool hidden = meets_ground(-1.0, row) && meets_ground(1.0, row) && meets_ground(-1.0, row + 1.0) && meets_ground(1.0, row + 1.0);
    gl_Position = vec4(hidden ? vec2(0.0) : corner, 1.0, 1.0);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0);
}
#endif
