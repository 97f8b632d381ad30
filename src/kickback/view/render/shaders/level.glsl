// The level: textured, lit by sun and sky, with baked occlusion and glow.
#include "tone.glsl"
#include "common.glsl"

flat VARYING vec3 v_albedo;
flat VARYING vec4 v_ambient; // w: its own glow
flat VARYING vec3 v_sun;
flat VARYING vec4 v_normal;  // w: texture layer
VARYING vec3 v_offset;
VARYING vec3 v_shadow;
VARYING vec4 v_uv;           // texture, lightmap

#ifdef VERTEX
uniform vec4 u_offset;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_paint;
#ifdef TEXTURES
layout(location = 3) in vec2 a_uv;
#else
const vec2 a_uv = vec2(0.0);
#endif
layout(location = 4) in vec2 a_lightmap;

void main() {
    vec3 point = a_position + u_offset.xyz;
    vec3 normal = normalize(a_normal.xyz);
    float lit = 1.0 - min(a_paint.a * 8.0, 1.0);
    v_albedo = a_paint.rgb * a_paint.rgb;
    v_ambient = vec4(ambient(normal) * lit, a_paint.a * 8.0);
    v_sun = sunlight(normal) * lit;
    v_normal = vec4(normal, floor(a_normal.w * 127.0 + 0.5));
    v_offset = point - u_eye.xyz;
    v_shadow = shadow_lookup(point, normal);
    v_uv = vec4(a_uv, a_lightmap);
    gl_Position = project_offset(v_offset);
}
#else
uniform sampler2DShadow u_shadow;
uniform sampler2D u_lightmap;
#ifdef TEXTURES
uniform sampler2DArray u_surfaces;
#endif

float sunshine() {
#ifdef FINE
    vec3 step = vec3(1.0, -0.4, 0.0) * u_sun_colour.w;
    vec3 turned = vec3(-step.y, step.x, 0.0);
    float lit = 0.25 * (texture(u_shadow, v_shadow + step) + texture(u_shadow, v_shadow - step)
        + texture(u_shadow, v_shadow + turned) + texture(u_shadow, v_shadow - turned));
#else
    float lit = texture(u_shadow, v_shadow);
#endif
    vec3 beyond = abs(v_shadow - 0.5);
    return max(beyond.x, max(beyond.y, beyond.z)) > 0.499 ? 1.0 : lit;
}

void main() {
    vec4 baked = texture(u_lightmap, v_uv.zw);
    float open = 0.16 + 0.84 * baked.a * baked.a;
    vec3 light = v_ambient.rgb * open + v_sun * (sunshine() * (0.55 + 0.45 * open));
    light += baked.rgb * baked.rgb * 2.0 + v_ambient.w;
#ifdef FLASHES
    light += flash_light(v_offset + u_eye.xyz, v_normal.xyz);
#endif
    vec3 colour = v_albedo * light;
#ifdef TEXTURES
    colour *= texture(u_surfaces, vec3(v_uv.xy, v_normal.w)).rgb * 2.0;
#endif
    o_colour = vec4(encode(mix(colour, u_fog.rgb, fog_share(length(v_offset)))), 1.0);
}
#endif
