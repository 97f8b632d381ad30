// The sprites that face the eye. Sizes on the screen are shares of half its height.
const float LARGEST = 0.2;
const float LARGEST_BLAZE = 0.28; // For fire and bursts.
const float SMALLEST_TELL = 0.05;
const float SOLID = 9.0; // As the width of an outline.
const vec3 SOOT = vec3(0.075, 0.04, 0.1);

// `nearness` is 1 for a puff that is large and in the middle of the screen: that one is eaten away sooner.
void paint_puff(float done, float nearness) {
    float bite = max(done * (1.0 + 0.8 * nearness) - 0.35, 0.0) * 2.2 - 0.1;
    v_turn = heading(luck() + done * 0.08);
    if (i_colour.w == SMOKE) {
        vec3 lit = i_colour.rgb * mix(daylight(), vec3(peak(daylight())), 0.5);
        v_rim = paint(lit * vec3(0.55, 0.5, 0.75), 0.7);
        v_body = paint(lit * 1.25, 0.7);
        v_form = vec4(0.88, -1.0, bite, PUFF);
        return;
    }
    // The core burns out first and then the body, leaving the rim as soot.
    float heat = 1.0 - smoothstep(0.0, 0.75, done), power = min(peak(i_colour.rgb) / 2.0, 1.0);
    vec3 flame = vivid(i_colour.rgb, 1.4);
    v_rim = paint(mix(SOOT * (0.4 + daylight()), flame * vec3(0.5, 0.14, 0.3), smoothstep(0.35, 0.8, heat)), 1.0);
    v_body = paint(flame * mix(vec3(0.8, 0.45, 0.5), vec3(1.0), heat), 1.0);
    v_core = paint(flame * 1.3 + vec3(0.6, 0.95, 0.1) * power * power * (0.6 + heat * heat), 1.0);
    v_form = vec4(sqrt(heat) * 0.88, (heat * 0.8 - 0.25) * power, bite, PUFF);
}

void paint_burst(float done) {
    float seed = i_colour.w == FLARE ? hash(i_form.z) : luck(), power = min(peak(i_colour.rgb) / 2.0, 1.0);
    vec3 hue = vivid(i_colour.rgb, 1.3);
    v_rim = paint(hue * hue / max(peak(hue), 1e-3), power);
    v_body = paint(hue * 1.3 + 0.12 * power, power);
    v_core = paint(hue + 2.2 * power, power);
    v_form = vec4(seed, 8.0 + floor(seed * 4.0), done * 1.5 - 0.5, SPIKES);
    v_turn = heading(seed * 5.0);
}

void paint_outline(float done) {
    float shape = i_colour.w;
    vec3 hue = vivid(i_colour.rgb, 1.3);
    v_rim = paint(INK, 1.0);
    v_body = paint(hue, 1.0);
    v_core = paint(vivid(i_colour.rgb, 1.6), 1.0); // Any brighter, and its bloom would wash the ink away.
    v_form = vec4(shape == STAR, shape == DIAMOND, shape == DIAMOND ? 0.66 : SOLID, OUTLINE);
    v_turn = vec2(shape == STAR ? 0.25 : 0.18, 0.4);
    if (shape == HOOP) {
        v_rim = v_body;
        v_core = paint(hue * 1.3 + 0.4, 1.0);
        v_form.z = 0.2 * (1.0 - done);
        v_turn = vec2(0.0, 0.06);
    } else if (shape == NO_ENTRY) { // Red is dark to some eyes, and its bar is not.
        v_core = paint(hue + vec3(0.2, 0.75, 0.6), 1.0);
        v_turn.y = -1.0;
    } else if (shape == ORB) {
        v_core = paint(hue + 2.5, 1.0);
        v_turn = vec2(0.13, 0.46);
    }
}

vec3 place_facing(vec3 centre) {
    float shape = i_colour.w, done = progress(), radius = size();
    vec3 offset = centre - u_eye.xyz;
    float depth = dot(offset, u_forward.xyz), screen = max(depth, 0.0) / u_up.w;
    bool blazes = shape == FIRE || shape == BURST;
    // What comes close to the eye shrinks, so that it never blinds.
    if (shape != FLARE) radius = min(radius, screen * (blazes ? LARGEST_BLAZE : LARGEST));
    if (shape == GLOW) {
        v_body = shine(i_colour.rgb * (1.0 - done * done));
    } else if (shape <= FIRE) {
        float aside = length(offset - u_forward.xyz * depth) / max(screen, 1e-3);
        paint_puff(done, (1.0 - smoothstep(0.25, 0.65, aside)) * smoothstep(0.05, 0.15, radius / max(screen, 1e-3)));
    } else if (shape <= FLARE) {
        paint_burst(done);
    } else {
        paint_outline(done);
        if (shape >= STAR) radius = max(radius, screen * SMALLEST_TELL * min(radius * 2.5, 1.0));
    }
    offset += (u_right.xyz * corner().x + u_up.xyz * corner().y) * radius;
    // Drawn a little nearer, so that the floor or the body that it bursts from does not slice it.
    return u_eye.xyz + offset * (blazes ? 1.0 - min(radius * 0.7, 0.6) / max(depth, 1.0) : 1.0);
}
