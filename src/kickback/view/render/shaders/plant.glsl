// Trees, bushes and flowers, as `plant_pool.py` holds them. Those that an axe has touched are drawn with FELLING.
// One that CASTS does so into the rigs' map; if STILL, into the level's near one; if WHOLE too, into its coarse one.
// A record:  0: its foot, and its size                 1: its yaw, height, sway, and the range at which it has gone
//            2: the way that it falls, its lean, and how deep its notch is    3: its cut, its girth, and how far it has crumbled
#include "tone.glsl"
#include "common.glsl"

flat VARYING vec3 v_shaded;
flat VARYING vec3 v_sunlit;
VARYING vec2 v_light; // x: sunshine; y: openness
#ifdef FELLING
VARYING float v_wound;
flat VARYING vec3 v_heartwood;
#endif

#ifdef VERTEX
#include "pooling.glsl"
#include "wind.glsl"

uniform highp sampler2D u_vertices;
uniform sampler2DShadow u_shadow;

const vec3 HEARTWOOD = vec3(0.92, 0.68, 0.36);

#ifdef FELLING
vec4 fall_of(vec4 felling) {
    return vec4(vec3(felling.y, 0.0, -felling.x) * sin(felling.z * 0.5), cos(felling.z * 0.5));
}

vec3 notched(vec3 local, vec4 felling, vec4 trunk) {
    float depth = max(trunk.y * (felling.w * 2.0 - 1.0) - dot(local.xz, felling.xy), 0.0);
    depth *= float(abs(local.y - trunk.x) < 0.02 && felling.w > 0.0);
    v_wound = depth / trunk.y;
    return local + vec3(felling.x, 0.0, felling.y) * depth;
}

// It turns about the cut, slips off its stump, and is crushed where it meets the ground.
vec3 fallen(vec3 local, vec4 felling, vec4 trunk, bool leafy) {
    local.xz *= leafy ? 1.0 - trunk.z : 1.0 - trunk.z * 0.4;
    local = rotate(fall_of(felling), local - vec3(0.0, trunk.x, 0.0));
    float slip = smoothstep(0.9, 1.55, felling.z);
    local += vec3(felling.x, 0.0, felling.y) * trunk.y * 1.6 * smoothstep(0.5, 1.2, felling.z);
    local.y += mix(trunk.x, trunk.y, slip);
    local.y = max(local.y, 0.05 + 0.01 * local.y);
    return local;
}
#endif

// A loose leaf drifts downwind from the crown, rocking as it goes, and lies a while before it shrinks away.
vec3 drifting(vec3 corner, float number, float height) {
    vec3 luck = fract(number * vec3(0.8191725, 0.6710436, 0.5497005));
    float age = fract(u_eye.w * (0.07 + 0.03 * luck.x) + luck.y), fallen = min(age * 1.15, 1.0);
    float swing = fallen * (16.0 + 9.0 * luck.z) + luck.x * TAU;
    vec3 place = vec3(luck.x - 0.5, 0.6 * (1.0 - fallen), luck.z - 0.5) * vec3(0.6, 1.0, 0.6) * height;
    place.xz += DOWNWIND * fallen * 5.0 + vec2(sin(swing), cos(swing * 0.7)) * 0.4;
    vec4 turn = normalize(vec4(cos(swing) * 0.6, sin(swing * 0.3) * 1.5, sin(swing) * 0.4, 1.0));
    return place + vec3(0.0, 0.06, 0.0) + rotate(turn, corner) * min(min(age, 1.0 - age) * 20.0, 1.0);
}

void main() {
    vec4 stand = record(0), habit = record(1);
    ivec2 texel = vertex_place(2);
    vec4 place = texelFetch(u_vertices, texel, 0), look = texelFetch(u_vertices, texel + ivec2(1, 0), 0);
    vec2 heading = vec2(cos(habit.x), sin(habit.x));
    mat2 yaw = mat2(heading.x, -heading.y, heading.y, heading.x);
    vec3 local = place.xyz * stand.w, normal = three_bytes(place.w) / 127.0 - 1.0;
    local.xz = yaw * local.xz;
    normal.xz = yaw * normal.xz;
    float leafy = look.z, rise = max(place.y, 0.0) / habit.y, luck = fract(dot(stand.xz, vec2(0.731, 0.457)));
    float range = distance(stand.xyz, u_eye.xyz);
#if defined(CASTS) || defined(FELLING)
    if (look.w < 0.0) local = vec3(0.0);
#else
    if (look.w < 0.0) local = drifting(place.xyz, luck * 50.0 - look.w, habit.y * stand.w);
#endif
#ifdef FELLING
    vec4 felling = record(2), trunk = record(3);
    local = notched(local, felling, trunk);
    if (look.w > 0.0 && felling.z > 0.0) {
        local = trunk.z < 1.0 ? fallen(local, felling, trunk, leafy > 0.0) : vec3(0.0);
        normal = rotate(fall_of(felling), normal);
    }
    rise *= 1.0 - min(felling.z, 1.0);
#endif
#ifndef CASTS
    local *= 1.0 - smoothstep(0.8, 0.97, range / habit.w);
#endif
    vec3 rest = stand.xyz + local, point = rest;
#ifndef CASTS
    float gust = gust_at(stand.xz), small = step(habit.y, 1.5);
    point.xz += blown(gust, luck, 1.3 + 2.2 * small) * habit.z * rise * rise;
    point += leafy * min(habit.z, 0.3) * (0.06 + 0.2 * gust) * sin(u_eye.w * 3.1 + rest.yzx * 1.9);
    vec2 push = trodden(stand.xyz) * small * rise * min(habit.z * 3.0, 0.4);
    point += vec3(push.x, -0.5 * length(push), push.y);
#endif
#ifdef CASTS
    v_shaded = v_sunlit = vec3(0.0);
    v_light = vec2(0.0);
#if defined(WHOLE)
    gl_Position = vec4(whole_shadow_place(point) * 2.0 - 1.0, 1.0);
#elif defined(STILL)
    gl_Position = vec4(shadow_place(point) * 2.0 - 1.0, 1.0);
#else
    gl_Position = project_corner(point, normal);
#endif
#else
    vec3 albedo = three_bytes(look.x) / 254.0;
    albedo *= albedo * (1.0 + leafy * (luck - 0.5) * vec3(0.36, 0.14, 0.1));
    // Sunlight comes through leaves too, and warms their shade.
    vec3 shade = ambient(normal) + flashlight(point, normal) + u_sun_colour.rgb * (0.1 + leafy * vec3(0.1, 0.12, 0.0));
    float fog = fog_share(range);
    v_shaded = encode(mix(albedo * shade, u_fog.rgb, fog));
    v_sunlit = encode(mix(albedo * (shade + sunlight(normal) * 0.72), u_fog.rgb, fog));
    // Looked up where it rests and a little toward the sun, or it would flicker in its own shadow.
    vec3 on_map = shadow_place(rest + u_sun.xyz * (0.4 + leafy * 0.09 * habit.y));
    float sunshine = mix(textureLod(u_shadow, on_map, 0.0), 1.0, coarse_share(from_near_middle(on_map)));
    float openness = mix(look.y, 1.0, fog);
#ifndef BLOOM
    openness = sqrt(openness);
#endif
    v_light = vec2(sunshine, openness);
#ifdef FELLING
    v_heartwood = encode(HEARTWOOD * (shade + 0.25) * (look.w > 0.0 ? 0.6 : 1.1)); // The notch's roof is in shade.
#endif
    gl_Position = project(point);
#endif
}
#else
void main() {
    vec3 colour = mix(v_shaded, v_sunlit, v_light.x) * v_light.y;
#ifdef FELLING
    if (v_wound > 0.04) colour = v_heartwood * (1.0 - 0.3 * min(v_wound, 1.0));
#endif
    o_colour = vec4(colour, 1.0);
}
#endif
