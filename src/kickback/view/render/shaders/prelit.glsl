// The level at its cheapest: one lookup of what prelight.glsl painted, and fog. If RULED, joints as well.
#include "tone.glsl"
#include "common.glsl"

VARYING vec2 v_atlas;
flat VARYING vec3 v_fog;
#ifdef RULED
VARYING vec2 v_blocks; // Along a row of them, and up the rows.
flat VARYING vec4 v_bond; // Half a joint's width, in blocks each way; the stagger; the metres to which it shows.
#endif

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 4) in vec2 a_lightmap;
#ifdef RULED
uniform highp sampler2D u_bonds; // For each texture: columns, rows, stagger and reach.
layout(location = 3) in vec2 a_uv;

const float JOINT = 0.005; // Of a texture's side.
#endif

void main() {
#ifdef RULED
    vec4 bond = texelFetch(u_bonds, ivec2(a_normal.w * 127.0 + 0.5, 0), 0);
    v_blocks = a_uv * bond.xy;
    v_bond = vec4(bond.xy * JOINT, bond.zw);
#endif
    v_atlas = a_lightmap;
    v_fog = tone_map(u_fog.rgb);
    gl_Position = project_corner(a_position + u_offset.xyz, a_normal.xyz);
}
#else
uniform sampler2D u_prelit;

void main() {
    float nearness = gl_FragCoord.w;
    vec3 colour = texture(u_prelit, v_atlas).rgb;
#ifdef RULED
    vec2 blocks = vec2(v_blocks.x + floor(v_blocks.y) * v_bond.z, v_blocks.y);
    // A joint narrower than a pixel is drawn a pixel wide and that much fainter, so it never shimmers.
    vec2 blur = 1.0 / (fwidth(v_blocks) + v_bond.xy + 1e-6);
    vec2 joint = max(1.0 - abs(blocks - round(blocks)) * blur, 0.0) * v_bond.xy * blur;
    colour *= 1.0 - max(joint.x, joint.y) * clamp((nearness * v_bond.w - 1.2) * 0.4, 0.0, 0.32);
#endif
    o_colour = vec4(mix(colour, v_fog, 1.0 / (1.0 + u_fog.w * nearness)), 1.0);
}
#endif
