// The developer's views: an instance for each of the LINES, FACES or lines OVER all that `inspecting/wires.py` gathers.
#include "tone.glsl"
#include "common.glsl"

uniform vec4 u_screen;

VARYING vec3 v_offset; // From the eye.
VARYING vec2 v_across; // x: pixels from a line's middle, times y, which undoes the perspective; or a face's cover
flat VARYING vec4 v_colour; // w: a line's half width; or which axis a face lies across

#ifdef VERTEX
layout(location = 0) in vec3 i_first;
layout(location = 1) in vec3 i_second;
layout(location = 2) in vec3 i_third;
layout(location = 3) in vec3 i_x;
layout(location = 4) in vec3 i_y;
layout(location = 5) in vec3 i_z;
layout(location = 6) in vec3 i_origin;
layout(location = 7) in vec3 i_slip;
layout(location = 8) in vec4 i_colour;

// A little nearer along its own ray, so that the face which it lies on never hides it.
const float NEARER = 0.995;
const float BEHIND_THE_GUN = -0.85; // See `held.glsl`.

vec3 offset_of(vec3 point) {
    return mat3(i_x, i_y, i_z) * point + i_origin + i_slip * (1.0 - u_forward.w) - u_eye.xyz;
}

void main() {
    vec3 first = offset_of(i_first), second = offset_of(i_second);
    v_colour.rgb = encode(i_colour.rgb * i_colour.rgb * 1.3);
#ifdef FACES
    vec3 third = offset_of(i_third), normal = abs(cross(second - first, third - first));
    v_colour.w = normal.y > max(normal.x, normal.z) ? 1.0 : normal.x > normal.z ? 0.0 : 2.0;
    v_offset = gl_VertexID == 0 ? first : gl_VertexID == 1 ? second : third;
    v_across = vec2(i_colour.a);
    gl_Position = project_offset(v_offset * NEARER);
#else
    // What is behind the eye is cut off first, or the line would have no direction on the screen.
    float front = NEAR * 1.1, first_depth = dot(first, u_forward.xyz), second_depth = dot(second, u_forward.xyz);
    vec3 cut = mix(first, second, (front - first_depth) / (second_depth - first_depth + 1e-9));
    if (first_depth < front) first = cut;
    if (second_depth < front) second = cut;
    vec4 start = project_offset(first * NEARER), end = project_offset(second * NEARER);
    vec2 along = normalize((end.xy / end.w - start.xy / start.w) * u_screen.xy + 1e-6);
    v_colour.w = i_third.x * max(u_screen.y / 720.0, 0.9) * 0.65;
    float side = (float(gl_VertexID & 1) * 2.0 - 1.0) * (v_colour.w + 1.3);
    v_offset = gl_VertexID < 2 ? first : second;
    gl_Position = gl_VertexID < 2 ? start : end;
    gl_Position.xy += vec2(-along.y, along.x) * (side * 2.0 * gl_Position.w) / u_screen.xy;
    v_across = vec2(side, 1.0) * gl_Position.w;
#ifdef OVER
    gl_Position.z = BEHIND_THE_GUN * gl_Position.w;
#endif
    if (max(first_depth, second_depth) < front) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
}
#else
void main() {
#ifdef OVER
    float shown = 1.0 - 0.5 * smoothstep(10.0, REACH, length(v_offset));
#else
    float shown = 1.0 - smoothstep(REACH * 0.35, REACH, length(v_offset));
#endif
#ifdef FACES
    // A grid of metres, which gives the eye a distance.
    vec3 point = v_offset + u_eye.xyz;
    vec2 flat_point = v_colour.w == 1.0 ? point.xz : v_colour.w == 0.0 ? point.yz : point.xy;
    vec2 gap = abs(fract(flat_point) - 0.5) / fwidth(flat_point);
    float cover = (0.1 + 0.6 * clamp(1.1 - min(gap.x, gap.y), 0.0, 1.0)) * shown * shown * v_across.x;
    o_colour = vec4(v_colour.rgb * cover, cover);
#else
    // A dark rim keeps it legible on whatever is behind it.
    float gap = abs(v_across.x / v_across.y) - v_colour.w, weight = min(v_colour.w * 2.0, 1.0) * shown;
    float core = clamp(0.6 - gap, 0.0, 1.0), rim = veil(clamp(1.3 - gap, 0.0, 1.0) * 0.45);
    o_colour = vec4(v_colour.rgb * core, max(core, rim)) * weight;
#endif
}
#endif
