// One step of bloom: pick out what is BRIGHT, blur it DOWN, and gather it UP again.
// Its images hold a quarter of the light. The two that are read most are bytes, which filter fastest; the LAST holds
// a square root, or a faint glow would show its steps.
#include "screen.glsl"

#ifdef FRAGMENT
uniform sampler2D u_source;
uniform vec4 u_step; // One pixel of the target.

vec3 tap(float x, float y) {
    return texture(u_source, v_uv + u_step.xy * vec2(x, y)).rgb;
}

vec3 square(float reach) {
    return 0.25 * (tap(reach, reach) + tap(-reach, reach) + tap(reach, -reach) + tap(-reach, -reach));
}

#ifdef UP
uniform sampler2D u_finer;
#endif

void main() {
#if defined(BRIGHT)
    vec3 light = 0.5 * (tap(0.25, 0.25) + tap(-0.25, -0.25));
    float peak = max(light.r, max(light.g, light.b));
    vec3 colour = light * (0.25 * min(max(peak - 1.1, 0.0), 4.0) / max(peak, 1e-3));
#elif defined(DOWN)
    vec3 colour = square(0.55);
#else
    vec3 colour = square(0.9) * 0.75 + texture(u_finer, v_uv).rgb * 0.55;
#endif
#ifdef LAST
    colour = sqrt(colour);
#endif
    o_colour = vec4(colour, 1.0);
}
#endif
