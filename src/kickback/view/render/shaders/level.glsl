// The level, textured and lit at each pixel.
#include "tone.glsl"
#include "common.glsl"
#include "placing.glsl"
#include "surface.glsl"

flat VARYING vec4 v_flash; // w: texture layer
VARYING vec3 v_from_flash;
VARYING vec2 v_uv;

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec2 a_lightmap;

void main() {
    vec3 point = placed(a_position);
    vec3 normal = turned(normalize(a_normal.xyz));
    light_face(point, normal, a_paint);
    v_flash = vec4(flash_on_face(point, normal), floor(a_normal.w * 127.0 + 0.5));
    v_from_flash = point - u_flash.xyz;
    v_uv = a_uv;
    v_lightmap = a_lightmap;
    gl_Position = project(point);
}
#else
uniform sampler2DArray u_surfaces;

void main() {
    vec3 light = surface_light() + v_flash.rgb * flash_fade(v_from_flash);
    vec3 colour = v_albedo * light * texture(u_surfaces, vec3(v_uv, v_flash.w)).rgb * 2.0;
    o_colour = vec4(encode(mix(colour, u_fog.rgb, fog_share(1.15 / gl_FragCoord.w))), 1.0);
}
#endif
