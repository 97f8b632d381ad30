// A mesh of `held_mesh.py` under a photographer's lamps, seen along -Z with no perspective.
const vec4 u_sky_light = vec4(0.55, 0.6, 0.8, 0.0), u_horizon = vec4(0.9, 0.8, 0.7, 0.0);

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in uvec4 a_traits;
#endif

#include "polish.glsl"

#ifdef VERTEX
uniform highp sampler2D u_poses;
uniform vec4 u_lens;   // the middle of the picture, and its half width and half height, in metres
uniform vec4 u_accent;
out vec3 v_normal;
out vec4 v_paint;
out vec3 v_polish;

void main() {
    vec3 point = a_position, normal = a_normal.xyz;
    bend_finger(point, normal);
    mat3x4 joint = matrix_at(u_poses, int(a_traits.x));
    point = vec4(point, 1.0) * joint;
    v_normal = vec4(normal, 0.0) * joint;
    v_paint = vec4(a_paint.rgb * a_paint.rgb * (a_traits.y == uint(TINTED) ? u_accent.rgb : vec3(1.0)), a_paint.a);
    v_polish = a_polish.rgb;
    gl_Position = vec4((point.xy - u_lens.xy) / u_lens.zw, -point.z * 0.4, 1.0);
}
#else
in vec3 v_normal;
in vec4 v_paint;
in vec3 v_polish;
layout(location = 0) out vec4 o_colour;

void main() {
    vec3 normal = normalize(v_normal);
    float key = max(dot(normal, vec3(-0.48, 0.6, 0.64)), 0.0);
    float edge = 1.0 - abs(normal.z);
    vec3 light = vec3(1.05, 0.95, 0.8) * key + vec3(0.3, 0.3, 0.42) * (0.9 + 0.35 * normal.y) + v_paint.a * 6.0;
    vec3 rim = vec3(0.3, 0.4, 0.6) * edge * edge * max(dot(normal.xy, vec2(0.85, 0.45)), 0.0);
    o_colour = vec4(sqrt(v_paint.rgb * light + v_polish * reflection(normal) * 0.7 + rim), 1.0);
}
#endif
