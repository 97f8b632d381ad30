// Rings on the floor: a WALL that fades upward, or a flat BAND. Gravity is its height or width, and drag its cover.
#include "tone.glsl"
#include "common.glsl"
#include "birth.glsl"

VARYING vec4 v_colour;

#ifdef VERTEX
const float SEGMENTS = 40.0;

void main() {
    float angle = float(gl_VertexID >> 1) / SEGMENTS * TAU;
    float edge = float(gl_VertexID & 1);
    float band = i_colour.w;
    float radius = max(size() - band * edge * i_form.z, 0.0);
    vec3 offset = vec3(sin(angle) * radius, 0.06 + (1.0 - band) * edge * i_form.z, cos(angle) * radius);
    float strength = (1.0 - progress()) * mix(1.0 - edge, 1.0, band);
    vec3 point = i_birth.xyz + i_vector.xyz * age() + offset;
    // One that passes through the eye fades, or it would fill the picture.
    v_colour = vec4(i_colour.rgb, i_form.w) * strength * smoothstep(1.0, 1.7, distance(point, u_eye.xyz));
    gl_Position = progress() < 1.0 ? project(point) : NOWHERE;
}
#else
void main() {
    o_colour = blended(v_colour.rgb, v_colour.a);
}
#endif
