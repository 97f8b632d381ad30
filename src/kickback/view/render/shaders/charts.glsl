// One instance for each face, covering its rectangle of the atlas.
#ifdef VERTEX
uniform vec4 u_atlas; // The lightmap's size, and the metres that a texture spans.
layout(location = 0) in vec3 i_first;
layout(location = 1) in vec4 i_normal;
layout(location = 2) in vec4 i_paint;
layout(location = 3) in vec4 i_texels;
layout(location = 4) in vec3 i_across;
layout(location = 5) in vec3 i_up;

vec2 chart_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}

// Places the vertex, and returns where it is in the world.
vec3 chart_point() {
    vec2 texel = chart_corner() * i_texels.zw;
    gl_Position = vec4((i_texels.xy + texel) / u_atlas.xy * 2.0 - 1.0, 0.0, 1.0);
    return i_first + i_across * (texel.x - 0.5) + i_up * (texel.y - 0.5);
}
#endif
