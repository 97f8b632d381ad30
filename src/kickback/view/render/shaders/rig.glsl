// Rigs, posed from their baked clips: a living ENEMY, its DEBRIS (whose draw props share), something HELD before the eye, or a FIGURE.
// POOLED rigs of any kind share a draw: an index names a record and a vertex, and both are read from textures.
#include "tone.glsl"
#include "common.glsl"

// Lit at the vertices: a rig's faces are small and flat.
VARYING vec3 v_colour;

#ifdef VERTEX
uniform sampler2DShadow u_shadow;
uniform highp sampler2D u_poses;
#ifdef POOLED
#include "pooling.glsl"

uniform highp sampler2D u_vertices;
vec3 a_position;
vec4 a_normal;
vec4 a_paint;
uvec4 a_traits;

vec4 vertex_texel(int which) {
    return texelFetch(u_vertices, vertex_place(3) + ivec2(which, 0), 0);
}

void read_vertex() {
    vec4 place = vertex_texel(0), look = vertex_texel(1);
    vec3 finish = three_bytes(look.z); // glow, shine, part
    a_position = place.xyz;
    a_normal = vec4(three_bytes(look.x) / 127.0 - 1.0, 0.0);
    a_paint = vec4(three_bytes(look.y), finish.x) / 255.0;
    a_traits = uvec4(place.w, 0.0, finish.yz);
}

int column() {
    return int(a_traits.x);
}
#else
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in uvec4 a_traits; // joint, ammo cell, shine, part
layout(location = 5) in vec4 i_record0;
layout(location = 6) in vec4 i_record1;
layout(location = 7) in vec4 i_record2;
layout(location = 8) in vec4 i_record3;
layout(location = 9) in vec4 i_record4;
uniform vec4 u_rig; // x: the column of its first joint; y, if HELD: how brightly the newest cell flares

void read_vertex() {}

vec4 record(int which) {
    return which == 0 ? i_record0 : which == 1 ? i_record1 : which == 2 ? i_record2 : which == 3 ? i_record3 : i_record4;
}

int column() {
    return int(a_traits.x) + int(u_rig.x);
}
#endif

vec4 small_turn(vec3 angles) {
    return normalize(vec4(angles * 0.5, 1.0));
}

vec3 face(vec2 facing, vec3 v) {
    return vec3(-facing.y * v.x - facing.x * v.z, v.y, facing.x * v.x - facing.y * v.z);
}

struct Pose {
    vec4 turn;
    vec3 shift;
    float spin; // Turns a second.
};

Pose pose_at(float row) {
    ivec2 texel = ivec2(column() * 2, int(row + 0.5));
    vec4 second = texelFetch(u_poses, texel + ivec2(1, 0), 0);
    return Pose(texelFetch(u_poses, texel, 0), second.xyz, second.w);
}

// The way that a spinning joint faces. It turns before any clip bends it, so blends cannot collapse it.
vec2 spun(Pose joint, float time) {
    if (joint.spin == 0.0) return vec2(0.0, -1.0);
    float angle = fract(joint.spin * time) * 6.2831853;
    return -vec2(sin(angle), cos(angle));
}

// Blends where the point ends up, not the transforms, so that joints stay joined.
void carry(float row, float other_row, float share, inout vec3 point, inout vec3 normal) {
    Pose first = pose_at(row);
    vec2 spin = spun(first, u_eye.w);
    vec3 position = face(spin, point), outward = face(spin, normal);
    point = rotate(first.turn, position) + first.shift;
    normal = rotate(first.turn, outward);
#ifdef BLENDS_POSES
    if (share > 0.0) {
        Pose other = pose_at(other_row);
        point = mix(point, rotate(other.turn, position) + other.shift, share);
        normal = normalize(mix(normal, rotate(other.turn, outward), share));
    }
#endif
}

void pose(float row, float other_row, float share, out vec3 point, out vec3 normal) {
    point = a_position;
    normal = a_normal.xyz;
    carry(row, other_row, share, point, normal);
}

#include "rig_light.glsl"

#ifdef ENEMY
const vec3 THROB = vec3(1.9, 0.36, 0.0);
const vec3 WARD = vec3(0.04, 0.55, 0.7);

void main() {
    read_vertex();
    vec4 i_before = record(0); // position and row, a tick ago
    vec4 i_now = record(1);
    vec4 i_facing = record(2); // x and z, a tick ago and now, as long as its scale
    vec4 i_blend = record(3); // another row, its share, and the lean along x and z
    vec4 i_state = record(4); // flinch; tell plus its progress, or under 1 how dim it is; throb, or below 0 ward; how far it has arrived
    // A variant's colour rides on the last of those, and a flinch below 0 is a ghost in that colour.
    float stain = floor(i_state.w * 0.5), ghost = max(-i_state.x, 0.0);
    i_state.xw += vec2(ghost, -2.0 * stain);
    vec3 hue = mod(floor(stain / vec3(1.0, 16.0, 256.0)), 16.0) / 15.0;
    hue *= hue;
    tint = stain > 0.0 ? (0.25 + 1.1 * hue) * (1.0 - 0.7 * ghost) : tint;
    vec4 place = mix(i_before, i_now, u_forward.w);
    vec2 facing = normalize(mix(i_facing.xy, i_facing.zw, u_forward.w));
    vec3 point, normal;
    pose(place.w, i_blend.x, i_blend.y, point, normal);
    float arrived = smoothstep(0.3, 0.9, i_state.w);
    point = face(facing, point) * vec3(arrived, 2.0 - arrived, arrived) * length(i_facing.zw);
    point.xz += i_blend.zw * point.y;
    point += place.xyz;

    float soft = step(4.0, i_state.y); // A tell that is shown softly has that added.
    i_state.y -= 4.0 * soft;
    vec3 tell = i_state.y >= 3.0 ? FLEE : i_state.y >= 2.0 ? DODGE : PARRY;
    float tells = step(1.0, i_state.y);
    float telling = tells * (0.4 + 0.6 * fract(i_state.y));
    float throb = max(i_state.z, 0.0) * (1.0 - telling); // A tell must keep its colour.
    vec3 glow = mix(own_glow() * max(1.0 - i_state.y, tells), tell * a_paint.a * mix(14.0, 4.0, soft), min(telling * 2.0, 1.0));
    glow += THROB * throb * 0.13;
    glow = mix(glow + hue * 0.04, hue * 0.75, ghost);
    vec3 sheen = hue * 0.55 * (1.0 - tells) + THROB * throb + WARD * max(-i_state.z, 0.0);
    vec3 struck = vec3(1.3, 0.4, 0.06) * i_state.x * i_state.x * i_state.x;
    float arriving = (1.0 - i_state.w * i_state.w) * 4.0;
    shade(point, face(facing, normal), glow, tell * telling * (i_state.y >= 2.0 ? 0.7 : 0.3) + sheen + struck + arriving, point);
    gl_Position = project_corner(point, u_eye.xyz - point);
}
#endif

#ifdef DEBRIS
const float GRAVITY = 22.0;

// Each part flies alone: an arc, one bounce, a rest, and then it shrinks away.
void place_piece(out vec3 point, out vec3 normal, out float heat) {
    vec4 i_death = record(0); // where and when
    vec4 i_flight = record(1); // how far along x and z, upward speed, and the floor's height
    vec4 i_facing = record(2); // x and z, as long as its scale; the row that it died in, a seed
    vec4 i_middle = record(3); // what it bursts from, and how hard
    vec3 a_centre = vertex_texel(2).xyz;
    float age = max(u_eye.w - i_death.w, 0.0);
    float seed = float(a_traits.w) + i_facing.w * 0.173;
    vec3 luck = vec3(hash(seed), hash(seed + 0.31), hash(seed + 0.67)) * 2.0 - 1.0;
    Pose held = pose_at(i_facing.z);
    vec2 spin = spun(held, i_death.w);
    vec3 local = rotate(held.turn, face(spin, a_centre)) + held.shift;
    vec3 start = i_death.xyz + face(i_facing.xy, local);
    vec3 burst = (face(i_facing.xy, normalize(local - i_middle.xyz + 0.001)) + luck) * i_middle.w;

    float rise = 4.5 + burst.y * 2.0 + max(i_flight.y, 0.0) * 0.5;
    float rest = i_flight.w + 0.06;
    float impact = sqrt(rise * rise + 2.0 * GRAVITY * max(start.y - rest, 0.0));
    float lands = (rise + impact) / GRAVITY;
    float rebound = min(impact * 0.3, 3.5);
    float after = clamp(age - lands, 0.0, 2.0 * rebound / GRAVITY);
    float height = age < lands ? start.y + (rise - 0.5 * GRAVITY * age) * age : rest + (rebound - 0.5 * GRAVITY * after) * after;
    float gone = (min(age, lands) + after * 0.4) / (lands + 0.05);
    vec2 ground = start.xz + (i_flight.xz * (0.8 + 0.3 * luck.y) + burst.xz * 1.1) * gone;

    vec4 tumble = vec4(normalize(luck.zxy) * sin(gone * 4.0), cos(gone * 4.0));
    float size = 1.0 - smoothstep(LIFE - 0.9 + luck.x * 0.3, LIFE - 0.3 + luck.x * 0.3, age);
    size *= smoothstep(0.6, 2.4, distance(vec3(ground.x, height, ground.y), u_eye.xyz)); // It must not blind.
    point = rotate(tumble, face(i_facing.xy, rotate(held.turn, face(spin, a_position - a_centre)))) * size;
    point += vec3(ground.x, height, ground.y);
    normal = rotate(tumble, face(normalize(i_facing.xy), rotate(held.turn, face(spin, a_normal.xyz))));
    heat = max(1.0 - age * 1.6, 0.0);
}

void place_prop(out vec3 point, out vec3 normal) {
    vec4 place = mix(record(0), record(1), u_forward.w); // where it is, and the loops of its clip
    vec4 i_prop = record(2); // its size, and its clip's last row
    pose(fract(place.w) * i_prop.y, 0.0, 0.0, point, normal);
    point = point * i_prop.x + place.xyz;
}

void main() {
    read_vertex();
    vec4 i_heat = record(4); // w: 1 for a prop
    vec3 point, normal;
    float heat = 1.0;
    if (i_heat.w > 0.0) place_prop(point, normal);
    else place_piece(point, normal, heat);
    shade(point, normal, own_glow() * heat, i_heat.rgb * heat * heat * heat, point);
    gl_Position = project(point);
}
#endif

#endif

#ifdef HELD
#include "held.glsl"
#elif defined(FIGURE)
#include "figure.glsl"
#elif defined(FRAGMENT)
void main() {
    o_colour = vec4(v_colour, SPARED);
}
#endif
