// The level, textured and lit at each pixel. If FINE, `relief.glsl` does the lighting.
#include "tone.glsl"
#include "common.glsl"
#include "placing.glsl"
#include "surface.glsl"

VARYING vec2 v_uv;
VARYING vec3 v_point;
flat VARYING float v_layer;
#ifdef FINE
flat VARYING vec3 v_normal;
flat VARYING vec3 v_across;
#else
flat VARYING vec2 v_flashes; // How squarely the first two strike the face.
#endif

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec2 a_lightmap;

void main() {
    vec3 point = placed(a_position), own = normalize(a_normal.xyz), normal = turned(own);
    light_face(point, normal, a_paint);
#ifdef FINE
    v_normal = normal;
    v_across = turned(abs(own.y) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(own.z, 0.0, -own.x))); // As in `atlas.py`.
#else
    v_flashes = vec2(flash_facing(0, point, normal), flash_facing(1, point, normal));
#endif
    v_layer = floor(a_normal.w * 127.0 + 0.5);
    v_point = point;
    v_uv = a_uv;
    v_lightmap = a_lightmap;
    gl_Position = project_corner(point, normal);
}
#else
uniform sampler2DArray u_surfaces;

#ifdef FINE
#include "relief.glsl"
#else
vec3 surface_colour() {
    vec3 light = surface_light();
#ifndef CALM
    light += flash_at(0, v_point) * v_flashes.x;
    if (FLASHES > 1) light += flash_at(1, v_point) * v_flashes.y;
#endif
    return v_albedo * light * texture(u_surfaces, vec3(v_uv, v_layer)).rgb * 2.0;
}
#endif

void main() {
    o_colour = vec4(encode(mix(surface_colour(), u_fog.rgb, fog_share(1.15 / gl_FragCoord.w))), 1.0);
}
#endif
