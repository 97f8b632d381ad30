// How a level's surfaces are lit: sun and sky, with baked occlusion and glow.
flat VARYING vec3 v_albedo;
flat VARYING vec4 v_ambient; // w: its own glow
flat VARYING vec3 v_sun;
VARYING vec3 v_shadow;
VARYING vec2 v_lightmap;
#ifdef RECEIVES
VARYING vec3 v_rig_shadow;
#endif
#ifdef WIDE
VARYING vec3 v_whole_shadow;
VARYING vec2 v_from_middle;
#endif

#ifdef VERTEX
void light_face(vec3 point, vec3 normal, vec4 paint) {
    float lit = 1.0 - min(paint.a * 8.0, 1.0);
    v_albedo = paint.rgb * paint.rgb;
    v_ambient = vec4(ambient(normal) * lit, paint.a * 8.0);
    v_sun = sunlight(normal) * lit;
    v_shadow = shadow_lookup(point, normal);
#ifdef RECEIVES
    v_rig_shadow = rig_shadow_place(point);
#endif
#ifdef WIDE
    v_whole_shadow = whole_shadow_place(point + (normal * 1.6 + u_sun.xyz) * u_whole.x);
    v_from_middle = from_near_middle(v_shadow);
#endif
}
#else
uniform sampler2DShadow u_shadow;
uniform sampler2D u_lightmap;
#ifdef RECEIVES
uniform sampler2DShadow u_rig_shadow;
#endif
#ifdef WIDE
uniform sampler2DShadow u_whole_shadow;
#endif

#ifdef FINE
#include "penumbra.glsl"
#endif

// Given what the near map says.
float far_and_near(float lit) {
#ifdef WIDE
    float coarse = coarse_share(v_from_middle);
    if (coarse > 0.0) lit = mix(lit, textureLod(u_whole_shadow, v_whole_shadow, 0.0), coarse);
    vec3 beyond = abs(v_whole_shadow - 0.5);
#else
    vec3 beyond = abs(v_shadow - 0.5);
#endif
    return max(beyond.x, max(beyond.y, beyond.z)) > 0.499 ? 1.0 : lit;
}

float openness(vec4 baked) {
    return 0.14 + 0.86 * baked.a * baked.a;
}

#ifdef FINE
float sunshine(vec3 point, vec3 normal) {
    return far_and_near(level_penumbra(normal)) * rig_penumbra(point, normal);
}
#else
float sunshine() {
#ifdef SOFT
    vec3 reach = vec3(1.2, -0.48, 0.0) * u_sun_colour.w;
    vec3 turned = vec3(-reach.y, reach.x, 0.0);
    return far_and_near(0.25 * (texture(u_shadow, v_shadow + reach) + texture(u_shadow, v_shadow - reach)
        + texture(u_shadow, v_shadow + turned) + texture(u_shadow, v_shadow - turned)));
#elif defined(RECEIVES)
    return far_and_near(texture(u_shadow, v_shadow)) * moving_sunshine(u_rig_shadow, v_rig_shadow);
#else
    return far_and_near(texture(u_shadow, v_shadow));
#endif
}

vec3 surface_light() {
    vec4 baked = texture(u_lightmap, v_lightmap);
    float open = openness(baked);
    return v_ambient.rgb * open + v_sun * (sunshine() * (0.55 + 0.45 * open)) + baked.rgb * baked.rgb * 2.0 + v_ambient.w;
}
#endif
#endif
