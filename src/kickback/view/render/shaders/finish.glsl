// The one full-screen pass: bloom, a vignette, tone mapping and dither.
#include "screen.glsl"
#include "tone.glsl"

#ifdef FRAGMENT
uniform sampler2D u_scene;
uniform sampler2D u_bloom;

void main() {
    vec3 light = texture(u_scene, v_uv).rgb + texture(u_bloom, v_uv).rgb * 1.7;
    vec2 from_centre = v_uv - 0.5;
    light *= 1.0 - 0.55 * dot(from_centre, from_centre);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    o_colour = vec4(tone_map(max(light, 0.0)) + dither / 255.0, 1.0);
}
#endif
