// The one full-screen pass: BLOOM, a vignette, tone mapping and dither; the look of OVERDRIVE; and the glass of a CRT.
#include "screen.glsl"
#include "tone.glsl"

#ifdef FRAGMENT
uniform sampler2D u_scene;
uniform vec4 u_screen;

#ifdef BLOOM
uniform sampler2D u_bloom;

vec3 finished(vec3 scene, vec2 place) {
    vec3 light = scene + texture(u_bloom, place).rgb * 1.7;
    vec2 from_centre = place - 0.5;
    light *= 1.0 - 0.55 * dot(from_centre, from_centre);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    return tone_map(max(light, 0.0)) + dither / 255.0;
}
#else
vec3 finished(vec3 scene, vec2 place) {
    return scene;
}
#endif

#ifdef OVERDRIVE
uniform vec4 u_overdrive; // x: how much of it; y: seconds

const vec3 NIGHT = vec3(0.1, 0.03, 0.24);
const vec3 DUSK = vec3(0.86, 0.42, 0.62);
const vec3 FLAME = vec3(1.0, 0.42, 0.08);
const vec3 GOLD = vec3(1.0, 0.84, 0.22);
const float DOTS = 44.0; // Rows of them, up the picture.

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

// The world sinks into two cool inks, and whatever glows keeps its colour: so tells stand out more than ever.
// Gold is kept for the rim, where it burns as a printer's halftone.
vec3 styled(vec3 colour, vec2 place) {
    float tone = min(dot(colour, vec3(0.35, 0.62, 0.2)), 1.0);
    float glows = smoothstep(0.9, 0.97, max(colour.r, max(colour.g, colour.b)));
    colour = mix(colour, mix(NIGHT, DUSK, tone * tone * (3.0 - 2.0 * tone)), 0.58 * u_overdrive.x * (1.0 - glows));

    vec2 spot = (place - 0.5) * vec2(u_screen.x / u_screen.y, 1.0);
    vec2 rim = (place - 0.5) * 2.0;
    rim *= rim;
    float tongues = zigzag(spot.y * 3.1 + spot.x * 2.3 - u_overdrive.y * 0.7) + zigzag(spot.x * 3.7 - spot.y * 1.9 + u_overdrive.y * 0.5);
    float heat = (sqrt(dot(rim, rim)) + tongues * 0.07 - mix(1.6, 0.8, u_overdrive.x)) * 1.5;
    vec2 cell = fract(vec2(spot.x + spot.y, spot.x - spot.y) * (DOTS * 0.7)) - 0.5;
    float ink = clamp((heat - length(cell)) * u_screen.y / DOTS + 0.5 * min(heat * 8.0, 1.0), 0.0, 1.0);
    return mix(colour, mix(FLAME, GOLD, min(heat * 1.8, 1.0)), ink);
}
#else
vec3 styled(vec3 colour, vec2 place) {
    return colour;
}
#endif

#ifdef CRT
void main() {
    // The middle is not bent at all, so that the crosshair stays true.
    vec2 offset = v_uv - 0.5;
    offset *= 1.0 + 0.09 * dot(offset, offset);
    vec2 place = offset + 0.5, fringe = offset * 0.004;
    vec3 scene = vec3(texture(u_scene, place + fringe).r, texture(u_scene, place).g, texture(u_scene, place - fringe).b);
    // Whole pixels to a line, or they would beat against the screen's own.
    float pitch = max(round(u_screen.y / 270.0), 2.0);
    float line = 0.9 + 0.2 * cos(floor(gl_FragCoord.y) / pitch * 6.2831853);
    vec2 inside = clamp((0.5 - abs(offset)) * u_screen.xy * 0.1, 0.0, 1.0);
    float glass = inside.x * inside.y * (1.08 - 0.7 * dot(offset, offset));
    o_colour = vec4(styled(finished(scene, place), place) * line * glass, 1.0);
}
#else
void main() {
    o_colour = vec4(styled(finished(texture(u_scene, v_uv).rgb, v_uv), v_uv), 1.0);
}
#endif
#endif
