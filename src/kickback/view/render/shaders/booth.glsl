// A mesh of `held_mesh.py`, or a SKINNED one, under a photographer's lamps, seen along -Z with no perspective.
const vec4 u_sky_light = vec4(0.55, 0.6, 0.8, 0.0), u_horizon = vec4(0.9, 0.8, 0.7, 0.0);

#if defined(VERTEX) && defined(SKINNED)
#include "skinning.glsl"
#else
#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in uvec4 a_traits;
#endif
#include "polish.glsl"
#endif

#ifdef VERTEX
uniform vec4 u_lens;   // the middle of the picture, and its half width and half height, in metres
uniform vec4 u_accent;
out vec3 v_normal;
out vec4 v_paint;
out vec3 v_polish;

#ifdef SKINNED
uniform vec4 u_table_x; // the rows of the matrix that places it
uniform vec4 u_table_y;
uniform vec4 u_table_z;
out vec3 v_uv; // z: whether alpha cuts it out

void main() {
    vec3 point, normal;
    skin(point, normal);
    mat3x4 table = mat3x4(u_table_x, u_table_y, u_table_z);
    point = vec4(point, 1.0) * table;
    v_normal = vec4(normal, 0.0) * table;
    v_paint = vec4(a_colour.rgb * a_colour.rgb * mix(vec3(1.0), u_accent.rgb, float(a_finish.y)), a_colour.a);
    v_polish = vec3(float(a_finish.z) / 512.0);
#ifdef TEXTURED
    v_uv = vec3(a_uv, a_finish.x);
#endif
    gl_Position = vec4((point.xy - u_lens.xy) / u_lens.zw, -point.z * 0.4, 1.0);
}
#else
uniform highp sampler2D u_poses;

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
#endif
#else
#ifdef TEXTURED
uniform sampler2D u_texture;
in vec3 v_uv;
#endif
in vec3 v_normal;
in vec4 v_paint;
in vec3 v_polish;
layout(location = 0) out vec4 o_colour;

void main() {
    vec3 normal = normalize(v_normal), paint = v_paint.rgb;
#ifdef TEXTURED
    vec4 texel = texture(u_texture, v_uv.xy);
    if (texel.a < 0.5 * v_uv.z) discard;
    paint *= pow(texel.rgb, vec3(2.2));
#endif
    float key = max(dot(normal, vec3(-0.48, 0.6, 0.64)), 0.0);
    float edge = 1.0 - abs(normal.z);
    vec3 light = vec3(1.05, 0.95, 0.8) * key + vec3(0.3, 0.3, 0.42) * (0.9 + 0.35 * normal.y) + v_paint.a * 6.0;
    vec3 rim = vec3(0.3, 0.4, 0.6) * edge * edge * max(dot(normal.xy, vec2(0.85, 0.45)), 0.0);
    o_colour = vec4(sqrt(paint * light + v_polish * reflection(normal) * 0.7 + rim), 1.0);
}
#endif
