// Shadows that are crisp where a thing meets the ground and soften with the distance from it.
uniform highp sampler2D u_shadow_depth;
uniform sampler2DShadow u_rig_shadow;

const float SUN_RADIUS = 0.016; // Radians.
const float WIDEST_PENUMBRA = 0.3; // Metres.
const int SEARCH_TAPS = 10;
const int FILTER_TAPS = 16;
const int RIG_TAPS = 6;

// The step on a map for a metre along each of its sides, keeping to the plane of the face.
mat2x3 map_steps(vec3 x, vec3 y, vec3 normal) {
    vec2 rise = vec2(dot(normal, normalize(x)), dot(normal, normalize(y))) / max(dot(normal, u_sun.xyz), 0.12);
    rise *= length(u_shadow_z.xyz);
    return mat2x3(length(x), 0.0, rise.x, 0.0, length(y), rise.y);
}

float dither() {
    return TAU * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
}

float level_penumbra(vec3 normal) {
    mat2x3 steps = map_steps(u_shadow_x.xyz, u_shadow_y.xyz, normal);
    float turn = dither();
    vec2 gaps = vec2(0.0); // Their sum, and their number.
    for (int tap = 0; tap < SEARCH_TAPS; tap++) {
        vec2 aside = spiral(tap, SEARCH_TAPS, turn);
        vec3 place = v_shadow + steps * aside * length(aside) * WIDEST_PENUMBRA;
        float gap = place.z - textureLod(u_shadow_depth, place.xy, 0.0).r;
        if (gap > 0.0) gaps += vec2(gap, 1.0);
    }
    float metres = gaps.x / max(gaps.y, 1.0) / length(u_shadow_z.xyz);
    float radius = min(metres * SUN_RADIUS + u_sun.w * 1.3, WIDEST_PENUMBRA), lit = 0.0;
    for (int tap = 0; tap < FILTER_TAPS; tap++) {
        lit += textureLod(u_shadow, v_shadow + steps * spiral(tap, FILTER_TAPS, turn) * radius, 0.0);
    }
    return lit / float(FILTER_TAPS);
}

float rig_penumbra(vec3 point, vec3 normal) {
    vec3 middle = rig_shadow_place(point);
    vec2 from_middle = abs(middle.xy - 0.5);
    float beyond = smoothstep(0.42, 0.49, max(from_middle.x, from_middle.y)), lit = 0.0;
    mat2x3 steps = map_steps(u_rigs_x.xyz, u_rigs_y.xyz, normal);
    for (int tap = 0; tap < RIG_TAPS; tap++) {
        lit += textureLod(u_rig_shadow, middle + steps * spiral(tap, RIG_TAPS, 0.0) * 0.04, 0.0);
    }
    return max(lit / float(RIG_TAPS), beyond);
}
