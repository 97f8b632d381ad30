// Roads. Their lines and ruts are ruled at each pixel, and fade where a pixel is wider than they are.
#include "tone.glsl"
#include "common.glsl"
#include "ground.glsl"

uniform vec4 u_tarmac; // w: how far out coarse ground may be, for each metre from the eye
uniform vec4 u_dirt;   // w: the metres within which it is exact
uniform vec4 u_lines;

VARYING vec2 v_road; // Metres across and along.
flat VARYING vec3 v_paving;
flat VARYING vec3 v_ink;
flat VARYING vec4 v_rules; // How far out the side lines are; half their width, and the middle one's; how they wander.

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_road;
layout(location = 3) in vec3 a_traits;

const float WIDEST_LANED = 10.0; // Metres. A wider road has no middle line.

void main() {
    light_ground(a_position, a_normal);
    bool is_dirt = a_traits.y > 0.0;
    v_road = a_road.xy;
    v_paving = is_dirt ? u_dirt.rgb : u_tarmac.rgb;
    v_ink = is_dirt ? u_dirt.rgb * 0.66 : u_lines.rgb;
    v_rules = is_dirt ? vec4(1.0, 0.32, 0.0, 0.7) : vec4(a_road.z - 0.4, 0.09, a_road.z * 2.0 < WIDEST_LANED ? 0.09 : 0.0, 0.0);
    float range = distance(a_position, u_eye.xyz);
    float lift = a_traits.z * u_tarmac.w * range * smoothstep(0.5, 1.0, range / u_dirt.w);
    gl_Position = underlaid(project(a_position + vec3(0.0, lift, 0.0)), 0.15 + 0.7 * a_traits.x);
}
#else
uniform sampler2D u_grain;

const float DASH = 9.0; // Metres from each to the next.

void main() {
    vec3 grain = texture(u_grain, v_road / 11.0).rgb - 0.5;
    float across = abs(v_road.x + grain.g * v_rules.w), pixel = fwidth(v_road.x) + 1e-4;
    vec2 gaps = vec2(abs(across - v_rules.x), across);
    vec2 ruled = clamp(min(v_rules.yz - gaps + 0.5 * pixel, 2.0 * v_rules.yz) / pixel, 0.0, 1.0);
    float ink = ruled.x + ruled.y * step(fract(v_road.y / DASH), 0.4);
    o_colour = lit_ground(mix(v_paving, v_ink, min(ink, 1.0)) * (1.0 + grain.b * (0.3 + 0.3 * v_rules.w)));
}
#endif
