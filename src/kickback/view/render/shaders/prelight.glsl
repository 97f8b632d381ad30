// Paints each face's finished colours into its rectangle of the atlas, whenever the mood has changed.
#include "tone.glsl"
#include "common.glsl"
#include "charts.glsl"
#include "surface.glsl"

VARYING vec3 v_uv; // z: texture layer

#ifdef VERTEX
void main() {
    vec3 normal = normalize(i_normal.xyz), point = chart_point();
    light_face(point + normal * 0.1, normal, i_paint);
    vec2 along = vec2(dot(point, i_across) / (length(i_across) + 1e-6), dot(point, i_up) / (length(i_up) + 1e-6));
    v_uv = vec3(along / u_atlas.z, floor(i_normal.w * 127.0 + 0.5));
    // Its rim is not read from the neighbours' rectangles.
    v_lightmap = (i_texels.xy + mix(vec2(0.25), i_texels.zw - 0.25, chart_corner())) / u_atlas.xy;
}
#else
uniform sampler2DArray u_surfaces;

void main() {
    o_colour = vec4(tone_map(v_albedo * surface_light() * texture(u_surfaces, v_uv).rgb * 2.0), 1.0);
}
#endif
