// Rigid bodies: a sandbox's props, or DEBRIS. They are lit as rigs are; one that RECEIVES shadows looks them up at each pixel.
#include "tone.glsl"
#include "common.glsl"

#ifndef DEBRIS
#define AMONG_SCENERY
#endif

VARYING vec3 v_colour;
#if defined(RECEIVES) && !defined(CLEAR) && !defined(CASTS)
#define SUN_APART
VARYING vec3 v_sun;
VARYING vec3 v_rig_shadow;
#endif
#ifdef CLEAR
VARYING vec3 v_offset; // From the eye.
flat VARYING vec4 v_face; // Its normal; w: how much it hides, seen square on.
#endif
#ifdef THINS
flat VARYING float v_solidity;
#endif

#ifdef VERTEX
#include "prop_record.glsl"

uniform sampler2DShadow u_shadow;
uniform highp sampler2D u_vertices;
uniform vec4 u_picked; // x: 1 more than the slot of the prop that could be picked up
vec4 a_paint;
uvec4 a_traits;

#include "rig_light.glsl"

const float UNDERSIDE = 0.24; // How much darker it is at its foot, which sets each of a stack on the one below.
const vec3 WEATHERING = vec3(0.08, 0.11, 0.12); // So that those of a heap can be told apart.

#ifdef THINS
uniform vec4 u_subject; // The middle of the figure that the camera follows.

const float SHORT = 0.85; // Metres before the figure, so that what is beside it or under it stays.
const float GHOST = 0.16; // What is left of a prop that is in the way.

// From the prop's box to a line that leaves the eye. Two rounds of going to the nearest point of each come close.
float gap_to(Body body, vec3 extent, vec3 line) {
    vec4 back = vec4(-body.turn.xyz, body.turn.w);
    vec3 eye = rotate(back, u_eye.xyz - body.middle), in_box = vec3(0.0), on_line;
    line = rotate(back, line);
    for (int pass = 0; pass < 2; pass++) {
        on_line = eye + line * clamp(dot(in_box - eye, line) / max(dot(line, line), 1e-6), 0.0, 1.0);
        in_box = clamp(on_line, -extent, extent);
    }
    return distance(in_box, on_line);
}

// It thins where it would hide the figure or the crosshair, and is gone before it can fill the picture.
float solidity() {
    vec4 ground = record(6);
    uint slot = ground.y == 0.0 && ground.w > 0.0 ? uint(ground.w) - 1u : own_slot();
    Body body = body_in(slot);
    vec3 arm = u_subject.xyz - u_eye.xyz, box = record_in(slot, 5).xyz;
    float span = max(length(arm), 1e-3), depth = max(dot(arm, u_forward.xyz) - SHORT, 0.0);
    float gap = min(gap_to(body, box, arm * max(1.0 - SHORT / span, 0.0)), gap_to(body, box, u_forward.xyz * depth));
    float kept = mix(GHOST, 1.0, smoothstep(0.35, 0.5, gap)) * smoothstep(0.9, 1.1, gap_to(body, box, vec3(0.0)));
    return mix(1.0, kept, smoothstep(0.7, 1.2, span)); // From the head, all is seen as in first person.
}
#endif

void main() {
    Body body = body_in(own_slot());
    ivec2 texel = vertex_place(2);
    vec4 place = texelFetch(u_vertices, texel, 0);
    vec3 offset = rotate(body.turn, place.xyz), point = body.middle + offset * body.size;
#ifdef CASTS
    v_colour = vec3(0.0);
    gl_Position = project_corner(point, point);
#else
    vec4 look = texelFetch(u_vertices, texel + ivec2(1, 0), 0);
    vec3 normal = rotate(body.turn, three_bytes(place.w) / 127.0 - 1.0), finish = three_bytes(look.w);
    a_paint = vec4(look.rgb, finish.x / 254.0);
    a_traits = uvec4(0.0, 0.0, finish.y, 0.0);
    vec3 glow = own_glow() * body.heat.w;
#ifdef AMONG_SCENERY
    float slot = float(own_slot());
    if (slot + 1.0 == u_picked.x) glow += (look.rgb * look.rgb * 0.3 + 0.05) * (1.0 + 0.35 * sin(u_eye.w * 5.0));
    float low = (0.5 - 0.5 * offset.y / body.radius) * (1.0 - max(normal.y, 0.0));
    a_paint.rgb *= (1.04 - WEATHERING * fract(slot * 0.618)) * (1.0 - UNDERSIDE * low);
#endif
#ifdef CLEAR
    // Most of the light goes through, and tints it even in shade.
    glow += look.rgb * look.rgb * u_sky_light.g * 0.8;
    a_paint.rgb *= 0.65;
    a_traits.z /= 3u;
#endif
    shade(point, normal, glow, body.heat.rgb, point);
#ifdef SUN_APART
    v_rig_shadow = rig_shadow_place(point + normal * 0.045 + u_sun.xyz * 0.03);
#endif
#ifdef CLEAR
    v_offset = point - u_eye.xyz;
    v_face = vec4(normal, min(1.0 - finish.z / 254.0 + a_paint.a * 8.0, 0.95));
#endif
    gl_Position = project_corner(point, normal);
#ifdef THINS
    v_solidity = solidity();
    gl_Position *= float(v_solidity > 0.0);
#endif
#endif
}
#elif defined(CLEAR)
// Glass mirrors more at a glance, and shows slanting streaks that slide as the eye moves.
void main() {
    vec3 ray = normalize(v_offset), mirrored = reflect(ray, v_face.xyz);
    float glance = 1.0 - abs(dot(ray, v_face.xyz));
    glance *= glance * glance;
    float along = dot(v_offset + u_eye.xyz, vec3(0.42, 0.36, 0.3)) + dot(mirrored, vec3(0.5, 0.3, 0.4));
    vec2 bands = abs(fract(along + vec2(0.0, 0.16)) - 0.5) - vec2(0.075, 0.022);
    float streak = clamp(0.5 - min(bands.x, bands.y) / (fwidth(along) + 0.01), 0.0, 1.0);
    float glint = smoothstep(0.93, 0.99, dot(mirrored, u_sun.xyz));
    float cover = veil(mix(v_face.w, 0.7, glance) * 0.85), shine = min(0.25 * glance + 0.3 * streak + glint, 1.0);
    o_colour = mix(vec4(v_colour, 1.0) * cover, vec4(encode(u_horizon.rgb + u_sun_colour.rgb), 1.0), shine);
}
#else
#ifdef THINS
#include "dither.glsl"
#endif
#ifdef SUN_APART
uniform sampler2DShadow u_rig_shadow;
#endif

void main() {
#ifdef THINS
    dither(v_solidity);
#endif
#ifdef SUN_APART
    o_colour = vec4(encode(v_colour + v_sun * moving_sunshine(u_rig_shadow, v_rig_shadow)), SPARED);
#else
    o_colour = vec4(v_colour, SPARED);
#endif
}
#endif
