// The HUD and menus: quads that may lean, turn, fade from one colour to another, and show a glyph or a picture.
// One whose glyph has a height below zero is an arc: see `Painter.arc`. Pictures and arcs need `RICH`.
#ifdef VERTEX
uniform vec4 u_screen;
layout(location = 0) in vec4 i_rect;   // pixels from the top left
layout(location = 1) in vec4 i_glyph;  // texels
layout(location = 2) in vec4 i_from;
layout(location = 3) in vec4 i_to;
layout(location = 4) in vec3 i_shape;  // lean, turn, and 0 to fade rightward, 1 downward, or 2 for a picture
out vec2 v_texel;
out vec4 v_colour;
flat out vec4 v_arc;
flat out float v_fade;
flat out vec4 v_picture; // the middles of its first and last texels, or 0 for a glyph

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 offset = (corner - 0.5) * i_rect.zw;
    offset.x -= offset.y * i_shape.x;
    float s = sin(i_shape.y), c = cos(i_shape.y);
    vec2 pixel = i_rect.xy + i_rect.zw * 0.5 + mat2(c, s, -s, c) * offset;
    v_texel = i_glyph.xy + corner * i_glyph.zw;
    v_picture = vec4(i_glyph.xy + 0.5, i_glyph.xy + i_glyph.zw - 0.5) * step(1.5, i_shape.z);
    v_colour = mix(i_from, i_to, mix(corner.x, corner.y, i_shape.z));
    v_arc = vec4(0.0);
    v_fade = 0.0;
    if (i_glyph.w < 0.0) { // Its middle lies along +y.
        v_texel = (0.5 - corner) * i_rect.zw;
        v_arc = vec4(i_rect.z * 0.5 - 1.0, i_glyph.xyz);
        v_colour = i_to;
        v_fade = 1.0 - i_from.a / max(i_to.a, 1e-3);
    }
    gl_Position = vec4((pixel / u_screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D u_glyphs;
in vec2 v_texel;
in vec4 v_colour;
flat in vec4 v_arc; // its radius and thickness in pixels; the angle of each piece, and half the whole
flat in float v_fade; // how much fainter it begins than it ends
flat in vec4 v_picture;
layout(location = 0) out vec4 o_colour;

#ifdef RICH
uniform sampler2D u_pictures;

float arc_cover() {
    float radius = length(v_texel), angle = atan(-v_texel.x, v_texel.y + 1e-4), along = angle + v_arc.w;
    float inside = min(v_arc.x - radius, radius - v_arc.x + v_arc.y);
    if (v_arc.w < 3.14) inside = min(inside, (v_arc.w - abs(angle)) * radius);
    if (v_arc.z > 0.0) inside = min(inside, (0.39 - abs(fract(along / v_arc.z) - 0.5)) * v_arc.z * radius);
    return clamp(inside + 0.5, 0.0, 1.0) * (1.0 - v_fade * (1.0 - along / (2.0 * v_arc.w)));
}

void main() {
    vec4 shown;
    if (v_picture.x > 0.0) {
        vec2 texel = clamp(v_texel, v_picture.xy, v_picture.zw);
        shown = textureLod(u_pictures, texel / vec2(textureSize(u_pictures, 0)), 0.0);
    } else {
        shown = vec4(v_arc.x > 0.0 ? arc_cover() : texelFetch(u_glyphs, ivec2(v_texel), 0).r);
    }
    o_colour = vec4(v_colour.rgb, 1.0) * v_colour.a * shown;
}
#else
void main() {
    o_colour = vec4(v_colour.rgb, 1.0) * (v_colour.a * texelFetch(u_glyphs, ivec2(v_texel), 0).r);
}
#endif
#endif
