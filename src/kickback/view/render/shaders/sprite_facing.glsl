// The sprites that face the eye. Sizes on the screen are shares of half its height.
const float LARGEST = 0.2;
const float LARGEST_PUFF = 0.26;
const float SMALLEST_TELL = 0.05;
const vec3 SOOT = vec3(0.075, 0.04, 0.1);

// `nearness` is 1 for a puff that is large and in the middle of the screen: that one is eaten away sooner.
void paint_puff(float done, float nearness) {
    float bite = max(done * (1.0 + 0.7 * nearness) - 0.35, 0.0) * 2.2 - 0.1;
    v_turn = heading(luck() + done * 0.08);
    if (i_colour.w == SMOKE) {
        vec3 lit = i_colour.rgb * daylight();
        v_rim = paint(lit * vec3(0.55, 0.5, 0.75), 0.85);
        v_body = paint(lit * 1.25, 0.85);
        v_form = vec4(0.93, -1.0, bite, PUFF);
        return;
    }
    // The core burns out first and then the body, leaving the rim as soot.
    float heat = 1.0 - smoothstep(0.0, 0.75, done), power = min(peak(i_colour.rgb) / 2.0, 1.0);
    vec3 flame = vivid(i_colour.rgb, 1.4);
    v_rim = paint(mix(SOOT * (0.4 + daylight()), flame * vec3(0.5, 0.14, 0.3), smoothstep(0.35, 0.8, heat)), 1.0);
    v_body = paint(flame * mix(vec3(0.8, 0.45, 0.5), vec3(1.0), heat), 1.0);
    v_core = paint(flame * 1.3 + vec3(0.6, 0.95, 0.1) * power * power * (0.6 + heat * heat), 1.0);
    v_form = vec4(sqrt(heat) * 0.95, (heat * 0.85 - 0.15) * power, bite, PUFF);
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
    v_core = paint(i_colour.rgb, 1.0);
    v_form = vec4(shape == STAR, shape == DIAMOND, shape == STAR ? 9.0 : shape == DIAMOND ? 0.62 : 0.5, OUTLINE);
    v_turn = vec2(shape == STAR ? 0.2 : shape == DIAMOND ? 0.15 : 0.11, 0.4);
    if (shape == HOOP) {
        v_rim = v_body;
        v_core = paint(hue * 1.3 + 0.4, 1.0);
        v_form.z = 0.2 * (1.0 - done);
        v_turn = vec2(0.0, 0.06);
    } else if (shape == ORB) {
        v_core = paint(hue + 2.5, 1.0);
        v_form.z = 9.0;
        v_turn = vec2(0.13, 0.46);
    }
}

vec3 place_facing(vec3 centre) {
    float shape = i_colour.w, done = progress(), radius = size();
    vec3 offset = centre - u_eye.xyz;
    float depth = dot(offset, u_forward.xyz), screen = max(depth, 0.0) / u_up.w;
    // What comes close to the eye shrinks, so that it never blinds.
    if (shape != FLARE) radius = min(radius, screen * (shape == FIRE ? LARGEST_PUFF : LARGEST));
    if (shape == GLOW) {
        v_body = shine(i_colour.rgb * (1.0 - done * done));
    } else if (shape <= FIRE) {
        float aside = length(offset - u_forward.xyz * depth) / max(screen, 1e-3);
        paint_puff(done, (1.0 - smoothstep(0.15, 0.5, aside)) * smoothstep(0.05, 0.15, radius / max(screen, 1e-3)));
    } else if (shape <= FLARE) {
        paint_burst(done);
    } else {
        paint_outline(done);
        if (shape >= STAR) radius = max(radius, screen * SMALLEST_TELL * min(radius * 2.5, 1.0));
    }
    return centre + (u_right.xyz * corner().x + u_up.xyz * corner().y) * radius;
}
