// Both halves of `rig.glsl` for a player's figure and its gun. `u_poses` holds three rows of a matrix for each joint.
#include "polish.glsl"

uniform vec4 u_cells; // how many are lit, and how many fitted

#ifdef GHOST
#include "ghost.glsl"
#elif defined(CASTS) && defined(VERTEX)
void main() {
    vec3 point = vec4(a_position, 1.0) * matrix_at(u_poses, column());
    v_colour = vec3(0.0);
    gl_Position = project_corner(point, vec3(0.0)) * float(float(a_traits.y) <= u_cells.y);
}
#elif defined(CASTS)
void main() {
    o_colour = vec4(v_colour, SPARED);
}
#elif defined(VERTEX)
uniform vec4 u_accent;

void main() {
    vec3 point = a_position, normal = a_normal.xyz;
    bend_finger(point, normal);
    mat3x4 joint = matrix_at(u_poses, column());
    point = vec4(point, 1.0) * joint;
    normal = vec4(normal, 0.0) * joint;
    normal /= max(length(normal), 1.0); // A hat is enlarged to fit a character.

    bool tinted = a_traits.y == uint(TINTED);
    float cell = tinted ? 0.0 : float(a_traits.y);
    tint = tinted ? u_accent.rgb : vec3(1.0);
    vec3 ray = normalize(point - u_eye.xyz);
    vec3 glow = own_glow() * tint * (cell <= u_cells.x ? 1.0 : 0.012);
    glow += a_polish.rgb * reflection(normal * mat3(u_right.xyz, u_up.xyz, -u_forward.xyz)) * 0.6;
    // The sky on its edges sets a dark suit off from a dark wall.
    float edge = 1.0 - abs(dot(normal, ray));
    glow += (u_sky_light.rgb * 0.1 + 0.03) * edge * edge * edge * (0.6 + 0.4 * normal.y);
    shade(point, normal, glow, vec3(0.0), point);
    gl_Position = project_corner(point, -ray) * float(cell <= u_cells.y);
}
#else
#include "dither.glsl"

uniform vec4 u_solidity;

void main() {
    dither(u_solidity.x);
    o_colour = vec4(v_colour, SPARED);
}
#endif
