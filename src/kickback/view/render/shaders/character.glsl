// A skinned character, lit as the runner is: at its vertices, unless it is TEXTURED.
#include "tone.glsl"
#include "common.glsl"

#ifdef VERTEX
#include "skinning.glsl"
#endif

#ifdef CASTS
#ifdef VERTEX
void main() {
    vec3 point, normal;
    skin(point, normal);
    gl_Position = project_corner(point, normal);
}
#else
void main() {
    o_colour = vec4(0.0);
}
#endif
#else

uniform vec4 u_solidity; // y: 1 if the camera is in its head
VARYING float v_in_the_way;
#ifdef TEXTURED
VARYING vec3 v_point;
VARYING vec3 v_normal;
VARYING vec4 v_paint;
VARYING vec2 v_uv;
VARYING vec3 v_finish;
#else
VARYING vec3 v_lit;
#endif

#if defined(TEXTURED) != defined(VERTEX)
uniform sampler2DShadow u_shadow;
uniform vec4 u_accent; // w: how much of it is on its edges, for one that wears it nowhere
vec4 a_paint;
uvec4 a_traits;
vec3 v_colour;
#include "rig_light.glsl"

vec3 lit(vec3 point, vec3 normal, vec4 paint, float tinted, float shine) {
    a_paint = paint;
    a_traits = uvec4(0u, 0u, uint(shine), 0u);
    tint = mix(vec3(1.0), u_accent.rgb, tinted);
    float edge = 1.0 - abs(dot(normal, normalize(point - u_eye.xyz)));
    vec3 rim = (u_sky_light.rgb * 0.1 + 0.03 + u_accent.rgb * u_accent.w) * edge * edge * edge;
    shade(point, normal, own_glow() * tint + rim * (0.6 + 0.4 * normal.y), vec3(0.0), point);
    return v_colour;
}
#endif

#ifdef VERTEX
void main() {
    vec3 point, normal;
    skin(point, normal);
    vec4 bones = vec4(a_bones);
    v_in_the_way = u_solidity.y * dot(a_weights, step(float(RIBS), bones) * step(bones, vec4(HEAD)));
#ifdef TEXTURED
    v_point = point;
    v_normal = normal;
    v_paint = a_colour;
    v_uv = a_uv;
    v_finish = vec3(a_finish.xyz);
#else
    v_lit = lit(point, normal, a_colour, float(a_finish.y), float(a_finish.z));
#endif
    gl_Position = project_corner(point, normalize(u_eye.xyz - point));
}
#else
#include "dither.glsl"

#ifdef TEXTURED
uniform sampler2D u_texture;
#endif

void main() {
#ifdef TEXTURED
    vec4 texel = texture(u_texture, v_uv);
    if (texel.a < 0.5 * v_finish.x) discard;
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    // Paint is a square root, which is not quite the texture's sRGB.
    vec4 paint = vec4(v_paint.rgb * pow(texel.rgb, vec3(1.1)), v_paint.a);
    o_colour = vec4(lit(v_point, normal, paint, v_finish.y, v_finish.z), SPARED);
#else
    o_colour = vec4(v_lit, SPARED);
#endif
    dither(u_solidity.x * step(v_in_the_way, 0.1));
}
#endif
#endif
