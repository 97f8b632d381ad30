// The level's depth as the sun sees it.
#include "tone.glsl"
#include "common.glsl"

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;

void main() {
    gl_Position = vec4(shadow_place(a_position + u_offset.xyz) * 2.0 - 1.0, 1.0);
}
#else
void main() {
    o_colour = vec4(0.0);
}
#endif
