// Both halves of `figure.glsl` for a ghost: dark glass, which shows on a pale wall, lit at its edges, which show on a dark one.
VARYING float v_cover;

#ifdef VERTEX
uniform vec4 u_accent;
uniform vec4 u_solidity;

const vec3 GLASS = vec3(0.02, 0.025, 0.34);

void main() {
    vec3 point = a_position, normal = a_normal.xyz;
    bend_finger(point, normal);
    mat3x4 joint = matrix_at(u_poses, column());
    point = vec4(point, 1.0) * joint;
    normal = vec4(normal, 0.0) * joint;

    vec3 offset = point - u_eye.xyz;
    float edge = 1.0 - abs(dot(normal, normalize(offset)));
    float lamp = min(a_paint.a * 8.0, 1.0), paleness = dot(a_paint.rgb, vec3(0.333));
    // Far off it is a few pixels, which must all count.
    float distant = smoothstep(12.0, 50.0, length(offset));
    float rim = edge * edge * edge;
    float light = 0.25 + 0.3 * paleness * max(normal.y, 0.0) + 2.4 * rim + 3.0 * lamp + 0.25 * distant;
    v_cover = veil(min(0.5 + 0.3 * edge + 0.4 * lamp + 0.3 * distant, 0.9) * u_solidity.x);
    v_colour = encode(GLASS + u_accent.rgb * light + 0.5 * rim * edge);
    float cell = a_traits.y == uint(TINTED) ? 0.0 : float(a_traits.y);
    gl_Position = project_corner(point, -normalize(offset)) * float(cell <= u_cells.y);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0) * v_cover;
}
#endif
