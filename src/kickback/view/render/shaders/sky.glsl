// The sky's gradient, wherever nothing else was drawn: a grid over the picture, coloured at its corners.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_colour;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / GRID * 2.0 - 1.0;
    vec3 ray = normalize(u_forward.xyz + u_right.xyz * corner.x / u_right.w + u_up.xyz * corner.y / u_up.w);
    float apart = length(ray - u_sun.xyz);
    float height = max(ray.y, 0.0) * (0.62 + 0.33 * apart); // The warm band is tallest round the sun.
    float rise = min(height * 3.4, 1.0);
    vec3 colour = mix(u_horizon.rgb, u_sky.rgb, rise * (2.0 - rise));
    colour = mix(colour, u_zenith.rgb, smoothstep(0.08, 0.6, height));
    colour += u_sun_colour.rgb * (0.14 / (1.0 + 30.0 * apart * apart));
    v_colour = encode(mix(colour, u_fog.rgb, clamp(-ray.y * 12.0, 0.0, 1.0)));
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0);
}
#endif
