// A terrain. Each cover's share is smooth between corners, and is cut here to a hard edge, as on a poster.
#include "tone.glsl"
#include "common.glsl"
#include "ground.glsl"

uniform vec4 u_rock;
uniform vec4 u_snow; // w: the metres by which the grain has faded out

VARYING vec3 v_grass;
VARYING vec4 v_shares; // Of rock, snow and lusher grass, which show over 0; w: the strata below
flat VARYING vec4 v_crop;
#ifndef DISTANT
VARYING vec2 v_grain;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_grass;
layout(location = 3) in vec4 a_shares;
layout(location = 4) in vec4 a_crop;

const float GRAIN_METRES = 18.0;
const float STRATUM = 23.0; // Metres thick.

void main() {
    light_ground(a_position, normalize(a_normal.xyz));
    v_grass = a_grass.rgb * a_grass.rgb;
    v_shares = vec4(a_shares.xyz - 0.5, (a_position.y + 0.2 * a_position.x) / STRATUM + a_shares.z * 1.5);
    v_crop = vec4(a_crop.rgb * a_crop.rgb, a_crop.a);
#ifndef DISTANT
    v_grain = a_position.xz / GRAIN_METRES;
#endif
    gl_Position = underlaid(project(a_position), 1.0);
}
#else
#ifndef DISTANT
uniform sampler2D u_grain;
#endif

void main() {
#ifdef DISTANT
    vec3 grain = vec3(0.0);
    float furrow = 0.0;
#else
    float nearness = max(1.0 - 1.0 / (gl_FragCoord.w * u_snow.w), 0.0);
    vec3 grain = (texture(u_grain, v_grain).rgb - 0.5) * nearness;
    float furrow = clamp(abs(fract(v_grain.x * 8.0) - 0.5) * 4.0 - 1.0 + grain.b, -0.25, 0.25) * nearness * nearness;
#endif
    float sharpness = min(14.0 + 2500.0 * gl_FragCoord.w, 160.0);
    vec3 shown = clamp((v_shares.xyz + grain.g * vec3(0.25, 0.25, 0.5)) * sharpness + 0.5, 0.0, 1.0);
    vec3 colour = v_grass * (1.0 + 0.7 * grain.r - shown.z * vec3(0.2, 0.11, 0.04));
    colour = mix(colour, v_crop.rgb * (1.0 + 1.1 * furrow + 0.9 * grain.r + 0.4 * grain.b), v_crop.a);
    colour = mix(colour, u_snow.rgb * (1.0 + 0.3 * grain.b - shown.z * vec3(0.24, 0.17, 0.05)), shown.y);
    colour = mix(colour, u_rock.rgb * (0.76 + 0.6 * grain.b + 0.28 * fract(v_shares.w + 0.3 * grain.g)), shown.x);
    o_colour = lit_ground(colour);
}
#endif
