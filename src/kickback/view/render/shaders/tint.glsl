// The colour of the liquid that the eye is in, over the whole picture. It is the fog's, for that while.
#include "tone.glsl"
#include "common.glsl"

VARYING vec4 v_colour;

#ifdef VERTEX
uniform vec4 u_tint; // x: how much it covers

void main() {
    v_colour = vec4(encode(u_fog.rgb), 1.0) * veil(u_tint.x);
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, -1.0, 1.0);
}
#else
void main() {
    o_colour = v_colour;
}
#endif
