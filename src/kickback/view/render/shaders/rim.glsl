// The rim of OVERDRIVE alone, where there is no last pass to put it in: a strip round the picture's edge.
#ifdef VERTEX
out vec2 v_uv;

const float CLEAR = 0.85; // Of the way to the edge, within which there are next to no dots.

void main() {
    float angle = float(gl_VertexID >> 1) / float(SEGMENTS) * 6.2831853;
    vec2 way = vec2(cos(angle), sin(angle));
    way *= (gl_VertexID & 1) == 0 ? CLEAR * inversesqrt(length(way * way)) : 1.0 / max(abs(way.x), abs(way.y));
    v_uv = way * 0.5 + 0.5;
    gl_Position = vec4(way, 0.0, 1.0);
}
#else
#include "halftone.glsl"

uniform vec4 u_screen;
in vec2 v_uv;
layout(location = 0) out vec4 o_colour;

void main() {
    o_colour = halftone(v_uv, u_screen.xy);
}
#endif
