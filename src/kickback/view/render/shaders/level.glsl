// The level, textured and lit at each pixel.
#include "tone.glsl"
#include "common.glsl"
#include "surface.glsl"

flat VARYING vec4 v_normal; // w: texture layer
VARYING vec3 v_offset;
VARYING vec2 v_uv;

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec2 a_lightmap;

void main() {
    vec3 point = a_position + u_offset.xyz;
    v_normal = vec4(normalize(a_normal.xyz), floor(a_normal.w * 127.0 + 0.5));
    light_face(point, v_normal.xyz, a_paint);
    v_offset = point - u_eye.xyz;
    v_uv = a_uv;
    v_lightmap = a_lightmap;
    gl_Position = project_offset(v_offset);
}
#else
uniform sampler2DArray u_surfaces;

void main() {
    vec3 light = surface_light() + flash_light(v_offset + u_eye.xyz, v_normal.xyz);
    vec3 colour = v_albedo * light * texture(u_surfaces, vec3(v_uv, v_normal.w)).rgb * 2.0;
    o_colour = vec4(mix(colour, u_fog.rgb, fog_share(length(v_offset))), 1.0);
}
#endif
