// Dims all but the gun, so that lines of any colour stand out from any level.
#include "tone.glsl"
#include "common.glsl"

#ifdef VERTEX
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, -0.85, 1.0);
}
#else
void main() {
    o_colour = vec4(encode(vec3(0.008, 0.004, 0.028)) * 0.45, veil(0.45));
}
#endif
