// The main of `rig.glsl` for what is held before the eye.
void main() {
    vec4 i_shift = record(0); // w: its lens
    vec4 i_turn = record(1); // w: 1 if the world may hide it
    vec4 i_rows = record(2); // two rows, the second's share, and how far forward the aura is at its full
    vec4 i_cells = record(3); // how many are lit, plus 256 for each that is fitted; the off hand's first joint and the one after its last; how far it has let go
    vec4 i_heat = record(4); // of its lamps; then the aura
    vec3 point, normal;
    pose(i_rows.x, i_rows.y, i_rows.z, point, normal);
    vec4 turn = small_turn(i_turn.xyz);
    point = rotate(turn, point) + i_shift.xyz;
    float let_go = i_cells.w * float(float(a_traits.x) >= i_cells.y && float(a_traits.x) < i_cells.z);
    point.xy -= vec2(0.15, 0.3) * let_go * let_go;
    mat3 eye = mat3(u_right.xyz, u_up.xyz, -u_forward.xyz);
    uint cells = uint(i_cells.x);
    float lit = a_traits.y <= cells % 256u ? 1.0 + i_heat.x : 0.015;
    float forward = clamp((0.12 - a_position.z) / (0.12 + i_rows.w), 0.0, 1.0);
    vec3 aura = i_heat.yzw * forward * forward * forward;
    shade(u_eye.xyz + eye * point, eye * rotate(turn, normal), own_glow() * lit + aura * 0.12, aura, u_eye.xyz + eye * point * 0.3);
    // Its own lens, and only the nearest sliver of the depth range, so that it is never inside a wall.
    vec2 lens = vec2(u_right.w / u_up.w, 1.0) / i_shift.w;
    gl_Position = vec4(point.xy * lens, mix(point.z * 0.9 - 0.004, -point.z - 2.0 * NEAR, i_turn.w), -point.z);
    gl_Position *= float(let_go < 1.0 && a_traits.y <= cells / 256u);
}
