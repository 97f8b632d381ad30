// The one full-screen pass: BLOOM, a vignette, tone mapping and dither; the inks of OVERDRIVE; and the glass of a CRT.
#include "screen.glsl"
#include "tone.glsl"

#ifdef FRAGMENT
uniform sampler2D u_scene;
uniform vec4 u_screen;
uniform vec4 u_pane; // The corner and the size of the part of the scene that it finishes.

vec2 in_scene(vec2 place) {
    return u_pane.xy + place * u_pane.zw;
}

#ifdef BLOOM
uniform sampler2D u_bloom;
uniform vec4 u_grade; // Factors on the light, the bloom and the vignette.

vec3 finished(vec3 scene, vec2 place) {
    vec3 bloom = texture(u_bloom, in_scene(place)).rgb;
    vec3 light = scene + bloom * bloom * (1.7 * u_grade.y);
    vec2 from_centre = place - 0.5;
    light *= u_grade.x * (1.0 - 0.55 * u_grade.z * dot(from_centre, from_centre));
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    return tone_map(max(light, 0.0)) + dither / 255.0;
}
#else
vec3 finished(vec3 scene, vec2 place) {
    return scene;
}
#endif

#ifdef OVERDRIVE
uniform vec4 u_overdrive; // x: how much of it

const vec3 NIGHT = vec3(0.1, 0.03, 0.24);
const vec3 DUSK = vec3(0.86, 0.42, 0.62);

// The world sinks into two cool inks, while enemies, the gun and whatever glows keep their colours, and so stand out.
vec3 styled(vec3 colour, float share) {
    float tone = min(dot(colour, vec3(0.35, 0.62, 0.2)), 1.0);
    float glows = smoothstep(0.9, 0.97, max(colour.r, max(colour.g, colour.b)));
    return mix(colour, mix(NIGHT, DUSK, tone * tone * (3.0 - 2.0 * tone)), 0.66 * share * u_overdrive.x * (1.0 - glows));
}
#else
vec3 styled(vec3 colour, float share) {
    return colour;
}
#endif

#ifdef CRT
void main() {
    // The middle is not bent at all, so that the crosshair stays true.
    vec2 offset = v_uv - 0.5;
    offset *= 1.0 + 0.09 * dot(offset, offset);
    vec2 place = offset + 0.5, fringe = offset * 0.004;
    vec4 scene = texture(u_scene, in_scene(place));
    scene.rb = vec2(texture(u_scene, in_scene(place + fringe)).r, texture(u_scene, in_scene(place - fringe)).b);
    // Whole pixels to a line, or they would beat against the screen's own.
    float pitch = max(round(u_screen.y / 270.0), 2.0);
    float line = 0.9 + 0.2 * cos(floor(gl_FragCoord.y) / pitch * 6.2831853);
    vec2 inside = clamp((0.5 - abs(offset)) * u_screen.xy * 0.1, 0.0, 1.0);
    float glass = inside.x * inside.y * (1.08 - 0.7 * dot(offset, offset));
    o_colour = vec4(styled(finished(scene.rgb, place), scene.a) * line * glass, 1.0);
}
#else
void main() {
    vec4 scene = texture(u_scene, in_scene(v_uv));
    o_colour = vec4(styled(finished(scene.rgb, v_uv), scene.a), 1.0);
}
#endif
#endif
