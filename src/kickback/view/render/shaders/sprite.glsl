// Particles, tracers, tells, rope and casings. The shapes are listed in sprites.py.
// Each is cut from up to three flat colours with hard edges: a rim, a body inside that, and a core inside that.
// It is drawn twice over the same records, for the STREAKS and for the rest: software OpenGL runs every branch
// for every pixel, so each half pays only for its own cuts.
#include "tone.glsl"
#include "common.glsl"
#include "paint.glsl"
#include "birth.glsl"

VARYING vec3 v_corner; // Times z, which keeps a quad that tapers from shearing.
flat VARYING vec4 v_rim;
flat VARYING vec4 v_body;
flat VARYING vec4 v_core;
flat VARYING vec4 v_form; // xyz: as each cut has it; w: the cut
flat VARYING vec2 v_turn;

// The cuts.
const float SOFT = 0.0, PUFF = 1.0, SPIKES = 2.0, OUTLINE = 3.0, STREAK = 4.0;

#ifdef VERTEX
#include "sprite_facing.glsl"
#include "sprite_stretched.glsl"

vec3 place_shard(vec3 centre) {
    float turn = luck() * TAU + age() * (5.0 + 9.0 * hash(i_vector.z));
    vec3 axis = normalize(vec3(hash(i_vector.y), hash(i_vector.z + 1.0), hash(i_vector.x + 1.0)) - 0.5);
    vec3 side = normalize(cross(axis, vec3(0.0, 1.0, 0.01)));
    float radius = min(size(), max(distance(centre, u_eye.xyz) - 0.4, 0.0) * 0.08) * min((1.0 - progress()) * 5.0, 1.0);
    vec2 at = corner();
    at.x = at.y > 0.0 ? 0.5 : at.x * 0.7;
    v_corner = vec3(0.0, 0.0, 1.0);
    v_rim = v_body = paint(i_colour.rgb * daylight() * (0.85 + 0.55 * sin(turn * 2.0)), 1.0);
    return centre + (axis * at.x + (side * cos(turn) + cross(axis, side) * sin(turn)) * at.y) * radius;
}

// An arc, one bounce, and a rest. It is a strip that turns its face to the eye, shaded as a tube with a brass foot.
vec3 place_casing() {
    float flown = min(age(), i_form.z), hop = clamp(age() - i_form.z, 0.0, BOUNCE_SECONDS);
    vec3 centre = i_birth.xyz + i_vector.xyz * flown + vec3(i_vector.x, 0.0, i_vector.z) * (i_form.w * hop);
    centre.y += 0.5 * CASING_GRAVITY * ((BOUNCE_SECONDS - hop) * hop - flown * flown);
    vec2 bearing = heading(luck() + (flown + hop) * 0.9);
    vec2 tumble = heading((i_form.z + BOUNCE_SECONDS - flown - hop) * (2.5 + 2.0 * luck()));
    vec3 axis = vec3(bearing.x * tumble.x, tumble.y, bearing.y * tumble.x), offset = centre - u_eye.xyz;
    // Larger than life further off, or it would be lost on the floor.
    float scale = clamp(length(offset) * 0.7, 1.0, 2.0) * min((i_vector.w - age()) * 6.0, 1.0);
    vec3 across = normalize(cross(axis, offset)), along = normalize(cross(offset, across));
    float reach = max(i_form.y * abs(dot(axis, along)), i_form.x);
    float heat = 0.55 + 0.9 * max(1.0 - age() * 0.8, 0.0);
    v_rim = paint(i_colour.rgb * 0.12, 1.0);
    v_body = paint(i_colour.rgb * heat, 1.0);
    v_core = paint(vec3(1.0, 0.75, 0.35) * (0.3 + daylight()), 1.0);
    v_form = vec4(0.0, 0.7, 1.0, STREAK);
    v_turn = vec2(0.0, 3.0);
    return centre + (across * i_form.x * corner().x + along * reach * corner().y + vec3(0.0, i_form.x, 0.0)) * scale;
}

void main() {
    float shape = i_colour.w, t = age();
    v_corner = vec3(corner(), 1.0);
    v_rim = v_body = v_core = vec4(0.0);
    v_form = vec4(0.0, 0.0, 0.0, SOFT);
    v_turn = vec2(1.0, 0.0);
    vec3 point = i_birth.xyz + i_vector.xyz * t / (1.0 + i_form.w * t);
    point.y -= shape == FLARE ? 0.0 : 0.5 * i_form.z * t * t;
    bool is_streak = shape >= SPARK && shape != SHARD;
#ifdef STREAKS
    point = shape == CASING ? place_casing() : place_stretched(point);
    bool shown = is_streak;
#else
    point = shape == SHARD ? place_shard(point) : place_facing(point);
    bool shown = !is_streak;
#endif
    gl_Position = shown && progress() < 1.0 ? project(point) : NOWHERE;
}
#else
// Each cut says how far inside the rim, the body and the core a point is.

// A cloud of four unequal balls. Form: the size of its body, of its core, and of the bite that eats it away.
const vec4 BALLS_X = vec4(-0.2, 0.48, 0.2, -0.5), BALLS_Y = vec4(0.22, 0.22, -0.46, -0.42);
const vec4 BALLS = vec4(0.68, 0.46, 0.49, 0.33);

float cloud(vec2 at) {
    vec4 x = at.x - BALLS_X, y = at.y - BALLS_Y, inside = BALLS - sqrt(x * x + y * y);
    return max(max(inside.x, inside.y), max(inside.z, inside.w));
}

vec3 puff(vec2 at) {
    vec2 own = turned(at, v_turn);
    vec2 lit = turned(at - vec2(-0.06, 0.13), v_turn), sizes = max(v_form.xy, 1e-3);
    float rim = min(cloud(own), distance(own, vec2(0.35, -0.3)) - v_form.z);
    return vec3(rim, cloud(lit / sizes.x) * sizes.x, v_form.y > 0.0 ? cloud(lit.yx / sizes.y) * sizes.y : -1.0);
}

// Form: a seed, the number of spikes, and the size of the hollow.
vec3 spikes(vec2 at) {
    vec2 way = turned(at, v_turn);
    float around = (atan(way.y, way.x) / TAU + 0.5) * v_form.y, point = zigzag(around), radius = length(at);
    float edge = 0.3 + (0.2 + 0.5 * scatter(floor(around), v_form.x)) * point * (0.4 + 0.6 * point);
    return vec3(min(edge - radius, radius - v_form.z * edge), edge * vec2(0.8, 0.55) - radius) * 0.6;
}

// Form: how much of a star or a diamond it is, rather than a circle; and how wide its line is.
// Turn: how far in its body and its core begin. Under 0, the core is a level bar.
vec3 outline(vec2 at) {
    at = abs(at);
    float diamond = at.x + at.y, star = diamond + min(min(at.x, at.y) * 2.2, 0.42 * (1.0 - abs(at.x - at.y)));
    float inside = 1.0 - mix(mix(length(at), diamond, v_form.y), star, v_form.x);
    inside = min(inside, v_form.z - inside);
    float bar = min(0.68 - at.x, 0.29 - at.y);
    // Twice as crisp as the rest, or smoothing would leave nothing of a thin line of ink.
    return 2.0 * vec3(inside, inside - v_turn.x, v_turn.y < 0.0 ? bar : inside - v_turn.y);
}

// Form: how much it tapers, and the widths of its body and its core. Turn: where it is widest, and its pattern.
vec3 streak(vec2 at) {
    float slope = (at.y - v_turn.x) / (at.y > v_turn.x ? 1.0 - v_turn.x : -1.0 - v_turn.x);
    float width = 1.0 - v_form.x * slope;
    vec3 inside = width * vec3(1.0, v_form.yz) - abs(at.x);
    if (v_turn.y == 1.0) { // The twist of a rope.
        inside.z = min(inside.z, zigzag(at.y + at.x * 0.3) - 0.45);
    } else if (v_turn.y == 2.0) { // Shafts that stream up a column, and thin out.
        float lane = at.x * 4.5 + 4.5, height = at.y * 0.5 + 0.5, own = scatter(floor(lane), 0.3);
        float shaft = (zigzag(lane) - fract(u_eye.w * (1.5 + own) + own - height * 2.0) * 0.6 - height * (0.5 + own)) * 0.11;
        inside = vec3(max(shaft, inside.z), max(shaft - 0.035, inside.z), inside.z - 0.02);
    } else if (v_turn.y == 3.0) { // The foot of a casing.
        inside.z = min(inside.y, -0.45 - at.y);
    } else if (v_turn.y == 5.0) { // A link, which is a ring or a bar.
        float out_from_middle = length(vec2(at.x, max(abs(at.y) - 0.45, 0.0) / 0.55));
        float metal = mix(1.0 - out_from_middle, 1.0 - abs(out_from_middle - 0.66) / 0.34, v_form.x);
        inside = (metal - vec3(0.0, 0.25, 0.6)) * 0.5;
    } else if (v_turn.y == 4.0) { // A wave runs up a flame. Its form's y is how far.
        float height = 1.0 - width, wave = fract(height * 1.6 - v_form.y) * 2.0 - 1.0;
        inside = vec3(1.0, 0.72, 0.42) - height * height - abs(at.x + wave * (1.0 - abs(wave)) * height * 2.2);
    }
    return inside;
}

void main() {
    vec2 at = v_corner.xy / v_corner.z;
    float sharpness = 1.0 / max(abs(dFdx(at.x)) + abs(dFdy(at.x)), 1e-4);
    if (v_form.w == SOFT) {
        float blob = max(1.0 - dot(at, at), 0.0);
        o_colour = v_body * (blob * blob);
        return;
    }
#ifdef STREAKS
    vec3 inside = streak(at);
#else
    vec3 inside = v_form.w == PUFF ? puff(at) : v_form.w == OUTLINE ? outline(at) : spikes(at);
#endif
    vec3 share = clamp(inside * sharpness + vec3(0.0, 0.5, 0.5), 0.0, 1.0);
    o_colour = mix(mix(v_rim, v_body, share.y), v_core, share.z) * share.x;
}
#endif
