// The sky and the sun, wherever nothing else was drawn.
#include "tone.glsl"
#include "common.glsl"
#include "screen.glsl"

VARYING vec3 v_ray;

#ifdef VERTEX
void main() {
    vec2 corner = screen_corner(gl_VertexID) * 2.0 - 1.0;
    v_ray = u_forward.xyz + u_right.xyz * corner.x / u_right.w + u_up.xyz * corner.y / u_up.w;
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
const float SUN_RADIUS = 0.15;

void main() {
    vec3 ray = normalize(v_ray);
    float apart = length(ray - u_sun.xyz);
    float height = max(ray.y, 0.0) * (0.62 + 0.33 * apart); // The warm band is tallest round the sun.
    float rise = min(height * 4.2, 1.0);
    vec3 colour = mix(u_horizon.rgb, u_sky.rgb, rise * (2.0 - rise));
    colour = mix(colour, u_zenith.rgb, smoothstep(0.1, 0.68, height));
    colour += u_sun_colour.rgb * (0.2 / (1.0 + 42.0 * apart * apart));

    // The disc, cut by bands that widen toward its foot.
    float down = (u_sun.y - ray.y) / SUN_RADIUS;
    float band = clamp((abs(fract(down * 4.5) - 0.5) * 2.0 - (down + 0.05) * 0.6) * 9.0, 0.0, 1.0);
    float disc = clamp((SUN_RADIUS - apart) * 400.0, 0.0, 1.0) * (down < 0.0 ? 1.0 : band);
    colour = mix(colour, mix(u_sun_colour.rgb * 1.5 + 0.5, u_horizon.rgb * 2.4, down * 0.5 + 0.5), disc);

    o_colour = vec4(encode(mix(colour, u_fog.rgb, clamp(-ray.y * 40.0, 0.0, 1.0))), 1.0);
}
#endif
