// A vertex of `skins/mesh.py`, on up to four bones. `u_bones` holds a turn and a shift for each.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in uvec4 a_finish; // whether its texture's alpha cuts it out, whether it takes the player's colour, its shine
layout(location = 4) in uvec4 a_bones;
layout(location = 5) in vec4 a_weights;
layout(location = 6) in vec2 a_uv;
uniform highp sampler2D u_bones;

void skin(out vec3 point, out vec3 normal) {
    // Rounded weights do not add up to 1, which far from the origin would matter.
    vec4 weights = a_weights / dot(a_weights, vec4(1.0));
    point = normal = vec3(0.0);
    for (int which = 0; which < 4; which++) {
        int column = int(a_bones[which]) * 2;
        vec4 turn = texelFetch(u_bones, ivec2(column, 0), 0);
        vec3 across = 2.0 * cross(turn.xyz, a_position), tipped = 2.0 * cross(turn.xyz, a_normal.xyz);
        vec3 shift = texelFetch(u_bones, ivec2(column + 1, 0), 0).xyz;
        point += weights[which] * (a_position + turn.w * across + cross(turn.xyz, across) + shift);
        normal += weights[which] * (a_normal.xyz + turn.w * tipped + cross(turn.xyz, tipped));
    }
    normal *= inversesqrt(max(dot(normal, normal), 1e-6));
}
