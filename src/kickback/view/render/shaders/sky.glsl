// The sky's gradient, wherever nothing else was drawn: a grid over the picture, coloured at its corners.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_colour;

#ifdef VERTEX
#include "skies.glsl"
#include "orbs.glsl"

void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / GRID * 2.0 - 1.0;
    vec3 ray = normalize(u_forward.xyz + u_right.xyz * corner.x / u_right.w + u_up.xyz * corner.y / u_up.w);
    v_colour = encode(mix(sky_colour(ray), u_fog.rgb, clamp(-ray.y * 12.0, 0.0, 1.0)));
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0);
}
#endif
