// The level at its cheapest: one lookup of what prelight.glsl painted, a chequer for a texture, and fog.
#include "tone.glsl"
#include "common.glsl"

VARYING vec4 v_uv;       // texture, lightmap
flat VARYING vec4 v_fog; // w: how strong the chequer is

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec2 a_lightmap;

void main() {
    v_uv = vec4(a_uv, a_lightmap);
    v_fog = vec4(tone_map(u_fog.rgb), a_normal.w > 0.0 && a_normal.y > 0.5 ? 0.06 : 0.0);
    gl_Position = project(a_position + u_offset.xyz);
}
#else
uniform sampler2D u_prelit;

void main() {
    float nearness = gl_FragCoord.w;
    vec2 tile = fract(v_uv.xy) - 0.5;
    float chequer = tile.x * tile.y > 0.0 ? 1.0 - v_fog.w * min(nearness * 12.0, 1.0) : 1.0;
    o_colour = vec4(mix(texture(u_prelit, v_uv.zw).rgb * chequer, v_fog.rgb, 1.0 / (1.0 + u_fog.w * nearness)), 1.0);
}
#endif
