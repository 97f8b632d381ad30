// The HUD and menus: quads that may lean, turn, fade from one colour to another, and show a glyph.
#ifdef VERTEX
uniform vec4 u_screen;
layout(location = 0) in vec4 i_rect;   // pixels from the top left
layout(location = 1) in vec4 i_glyph;  // texels
layout(location = 2) in vec4 i_from;
layout(location = 3) in vec4 i_to;
layout(location = 4) in vec3 i_shape;  // lean, turn, and whether it fades downward rather than rightward
out vec2 v_texel;
out vec4 v_colour;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 offset = (corner - 0.5) * i_rect.zw;
    offset.x -= offset.y * i_shape.x;
    float s = sin(i_shape.y), c = cos(i_shape.y);
    vec2 pixel = i_rect.xy + i_rect.zw * 0.5 + mat2(c, s, -s, c) * offset;
    v_texel = i_glyph.xy + corner * i_glyph.zw;
    v_colour = mix(i_from, i_to, mix(corner.x, corner.y, i_shape.z));
    gl_Position = vec4((pixel / u_screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D u_glyphs;
in vec2 v_texel;
in vec4 v_colour;
layout(location = 0) out vec4 o_colour;

void main() {
    float cover = v_colour.a * texelFetch(u_glyphs, ivec2(v_texel), 0).r;
    o_colour = vec4(v_colour.rgb * cover, cover);
}
#endif
