// Paints each face's finished colours into its rectangle of the atlas, whenever the sun has moved.
#include "tone.glsl"
#include "common.glsl"
#include "surface.glsl"

VARYING vec3 v_uv; // z: texture layer

#ifdef VERTEX
uniform vec4 u_atlas; // The lightmap's size, and the metres that a texture spans.
layout(location = 0) in vec3 i_first;
layout(location = 1) in vec4 i_normal;
layout(location = 2) in vec4 i_paint;
layout(location = 3) in vec4 i_texels;
layout(location = 4) in vec3 i_across;
layout(location = 5) in vec3 i_up;

void main() {
    vec2 texel = vec2(gl_VertexID & 1, gl_VertexID >> 1) * i_texels.zw;
    vec3 normal = normalize(i_normal.xyz);
    vec3 point = i_first + i_across * (texel.x - 0.5) + i_up * (texel.y - 0.5);
    light_face(point + normal * 0.1, normal, i_paint);
    vec2 along = vec2(dot(point, i_across) / (length(i_across) + 1e-6), dot(point, i_up) / (length(i_up) + 1e-6));
    v_uv = vec3(along / u_atlas.z, floor(i_normal.w * 127.0 + 0.5));
    vec2 place = (i_texels.xy + texel) / u_atlas.xy;
    // Its rim is not read from the neighbours' rectangles.
    v_lightmap = (i_texels.xy + mix(vec2(0.25), i_texels.zw - 0.25, texel / i_texels.zw)) / u_atlas.xy;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2DArray u_surfaces;

void main() {
    o_colour = vec4(tone_map(v_albedo * surface_light() * texture(u_surfaces, v_uv).rgb * 2.0), 1.0);
}
#endif
