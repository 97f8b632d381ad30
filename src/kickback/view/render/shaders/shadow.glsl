// The level's depth as the sun sees it.
#include "tone.glsl"
#include "common.glsl"
#include "placing.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 a_position;

void main() {
#if defined(WHOLE)
    vec3 place = whole_shadow_place(placed(a_position));
#elif defined(AS_RIGS)
    vec3 place = rig_shadow_place(placed(a_position));
#else
    vec3 place = shadow_place(placed(a_position));
#endif
    gl_Position = vec4(place * 2.0 - 1.0, 1.0);
}
#else
#ifdef ERASES
// One program both casts and erases, so that it covers the very same texels each time.
uniform vec4 u_erases;
uniform highp sampler2D u_unmoving;
#endif

void main() {
#ifdef ERASES
    gl_FragDepth = u_erases.x > 0.0 ? texelFetch(u_unmoving, ivec2(gl_FragCoord.xy), 0).r : gl_FragCoord.z;
#endif
    o_colour = vec4(0.0);
}
#endif
