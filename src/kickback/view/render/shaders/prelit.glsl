// The level at its cheapest: one lookup of what prelight.glsl painted, and fog.
// Where nothing is baked each face is one colour, so floors get a CHEQUER to show motion.
#include "tone.glsl"
#include "common.glsl"

VARYING vec2 v_atlas;
VARYING vec2 v_ground;
flat VARYING vec3 v_fog;

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;
layout(location = 4) in vec2 a_lightmap;

void main() {
    v_atlas = a_lightmap;
    v_ground = a_position.xz * 0.25;
    v_fog = tone_map(u_fog.rgb);
    gl_Position = project(a_position + u_offset.xyz);
}
#else
uniform sampler2D u_prelit;

void main() {
    float nearness = gl_FragCoord.w;
    vec3 colour = texture(u_prelit, v_atlas).rgb;
#ifdef CHEQUER
    vec2 tile = fract(v_ground) - 0.5;
    colour *= tile.x * tile.y > 0.0 ? 1.0 - min(nearness, 0.08) : 1.0;
#endif
    o_colour = vec4(mix(colour, v_fog, 1.0 / (1.0 + u_fog.w * nearness)), 1.0);
}
#endif
