// Adds to the lightmap the sunlight that floors throw back, whenever the mood has changed.
// The floors' colours and heights are baked; whether the sun is on them is not.
#include "tone.glsl"
#include "common.glsl"
#include "charts.glsl"
#include "grid.glsl"

VARYING vec3 v_point;
flat VARYING vec3 v_normal;
flat VARYING vec3 v_sun;

#ifdef VERTEX
const float STRENGTH = 0.75;

void main() {
    v_normal = normalize(i_normal.xyz);
    v_point = chart_point() + v_normal * min(0.6 / u_grid.w, 1.5);
    // A face that the sun strikes squarely is bright enough.
    float facing = (0.5 - 0.5 * v_normal.y) * (1.0 - 0.75 * max(dot(v_normal, u_sun.xyz), 0.0));
    v_sun = sunlight(vec3(0.0, 1.0, 0.0)) * facing * STRENGTH * (1.0 - min(i_paint.a * 8.0, 1.0));
}
#else
uniform sampler2DShadow u_shadow; // Of the whole level.
uniform sampler2D u_lightmap;
uniform sampler2D u_grid_floors;

const float DEEPEST_DROP = 16.0;
const int TAPS = 6;

void main() {
    vec4 baked = texelFetch(u_lightmap, ivec2(gl_FragCoord.xy), 0);
    vec4 below = grid_at(u_grid_floors, v_point);
    float drop = below.a * DEEPEST_DROP;
    // The higher up, the more of the floor it sees. A wall sees only what is in front of it.
    float reach = 1.6 + 0.55 * drop;
    vec3 middle = v_point + vec3(v_normal.x * reach, 0.4 + 2.0 * u_whole.x - drop, v_normal.z * reach);
    float lit = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 aside = spiral(tap, TAPS, 0.0) * reach;
        lit += textureLod(u_shadow, whole_shadow_place(middle + vec3(aside.x, 0.0, aside.y)), 0.0);
    }
    vec3 bounced = below.rgb * below.rgb * v_sun * baked.a * lit / float(TAPS);
    o_colour = vec4(sqrt(baked.rgb * baked.rgb + bounced * 0.5), baked.a);
}
#endif
