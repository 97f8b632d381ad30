// Both halves of `figure.glsl` for a ghost: glass that is lit at its edges and in its own lamps.
VARYING float v_cover;

#ifdef VERTEX
uniform vec4 u_accent;
uniform vec4 u_solidity;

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
    float light = 0.1 + 0.55 * paleness * (0.6 + 0.4 * normal.y) + 1.5 * edge * edge + 2.5 * lamp + 0.8 * distant;
    v_cover = min(0.2 + 0.36 * edge + 0.4 * lamp + 0.3 * distant, 0.9) * u_solidity.x;
    v_colour = encode(u_accent.rgb * light);
    float cell = a_traits.y == uint(TINTED) ? 0.0 : float(a_traits.y);
    gl_Position = project_corner(point, -normalize(offset)) * float(cell <= u_cells.y);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0) * v_cover;
}
#endif
