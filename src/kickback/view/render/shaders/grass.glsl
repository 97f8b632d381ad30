// Blades of grass: a triangle each, and an instance for each sowing of a tile. Each sowing shrinks away at its own range.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_colour;

#ifdef VERTEX
#include "wind.glsl"

layout(location = 0) in vec4 i_tile;    // xy: its corner; z: which sowing; w: the range at which that has gone
layout(location = 1) in vec4 i_heights; // Of its corners.
layout(location = 2) in vec3 i_ground;  // Its colour.

uniform sampler2D u_lengths;
uniform sampler2DShadow u_shadow;
#ifdef RECEIVES
uniform sampler2DShadow u_rig_shadow;
#endif
uniform vec4 u_tip;

const vec2 SPREAD = vec2(0.7548777, 0.5698403); // Multiples of it fill a square evenly.
const float TUFT = 3.0; // Blades from one root.
const vec3 UPWARD = vec3(0.0, 1.0, 0.0);

void main() {
    float blade = float(gl_VertexID / 3), corner = float(gl_VertexID % 3), is_tip = float(corner == 2.0);
    float tuft = floor((blade + i_tile.z * BLADES + 0.5) / TUFT), seed = dot(i_tile.xy, vec2(0.0731, 0.1173));
    vec3 luck = fract((tuft + fract(seed) * 61.0) * vec3(0.8191725, 0.6710436, 0.381966) * (1.0 + tuft * 0.013));
    vec2 at = fract(tuft * SPREAD + seed * vec2(7.0, 3.0) + luck.xy * 0.12);
    float between = at.x > at.y ? i_heights.y : i_heights.z, most = max(at.x, at.y), least = min(at.x, at.y);
    float height = i_heights.x + (between - i_heights.x) * most + (i_heights.w - between) * least;
    vec3 root = vec3(i_tile.x + at.x * TILE, height, i_tile.y + at.y * TILE);

    float lush = textureLod(u_lengths, root.xz / (2.0 * HALF) + 0.5, 0.0).r, range = distance(root, u_eye.xyz);
    float far = range / (i_tile.w * mix(SHORT_REACH, 1.0, lush));
    float grown = (1.0 - smoothstep(0.55, 1.0, far)) * step(0.2 + 0.12 * luck.y, lush);
    float own = fract(luck.z + blade * 0.381966), tall = lush * LONGEST * (0.5 + 0.3 * luck.x + 0.3 * own) * grown;
    vec2 splay = vec2(cos(own * TAU), sin(own * TAU));
    float gust = gust_at(root.xz);
    vec2 push = trodden(root), lean = splay * 0.3 + blown(gust, own, 3.4) * 0.5 + push * 2.2;
    // It turns its flat to the eye, and is wider far away, where there are fewer.
    vec3 across = vec3(u_right.x, 0.0, u_right.z) * (0.022 + 0.0034 * range) * sqrt(48.0 / BLADES * grown);
    vec3 tip = normalize(vec3(lean.x, 1.0, lean.y)) * tall;
    vec3 point = root + vec3(splay.x, 0.0, splay.y) * 0.04 * grown + mix(across * (corner * 2.0 - 1.0), tip, is_tip);

    vec3 halfway = root + UPWARD * (0.1 + 0.5 * tall * is_tip);
    float sunshine = textureLod(u_shadow, shadow_lookup(halfway, UPWARD), 0.0);
#ifdef RECEIVES
    sunshine *= moving_sunshine(u_rig_shadow, rig_shadow_place(halfway));
#endif
    // A gust turns up the blades' pale sides. As they shrink away they take the colour of the ground.
    vec3 pale = u_tip.rgb * (0.72 + 0.3 * luck.z + 0.3 * gust) * vec3(0.8 + 0.45 * luck.y, 1.0, 1.0);
    vec3 albedo = mix(i_ground, mix(i_ground * vec3(0.42, 0.58, 0.6), pale, is_tip), grown * min(lush * 2.0 + 0.2, 1.0));
    vec3 light = ambient(UPWARD) + sunlight(UPWARD) * sunshine + flashlight(halfway, UPWARD);
    v_colour = encode(mix(albedo * light, u_fog.rgb, fog_share(range)));
    gl_Position = project(point);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0);
}
#endif
