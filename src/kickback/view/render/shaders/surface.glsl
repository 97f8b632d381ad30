// How a level's surfaces are lit: sun and sky, with baked occlusion and glow.
flat VARYING vec3 v_albedo;
flat VARYING vec4 v_ambient; // w: its own glow
flat VARYING vec3 v_sun;
VARYING vec3 v_shadow;
VARYING vec2 v_lightmap;

#ifdef VERTEX
void light_face(vec3 point, vec3 normal, vec4 paint) {
    float lit = 1.0 - min(paint.a * 8.0, 1.0);
    v_albedo = paint.rgb * paint.rgb;
    v_ambient = vec4(ambient(normal) * lit, paint.a * 8.0);
    v_sun = sunlight(normal) * lit;
    v_shadow = shadow_lookup(point, normal);
}
#else
uniform sampler2DShadow u_shadow;
uniform sampler2D u_lightmap;

float sunshine() {
#ifdef SOFTNESS
    vec3 reach = vec3(1.0, -0.4, 0.0) * u_sun_colour.w * SOFTNESS;
    vec3 turned = vec3(-reach.y, reach.x, 0.0);
    float lit = 0.25 * (texture(u_shadow, v_shadow + reach) + texture(u_shadow, v_shadow - reach)
        + texture(u_shadow, v_shadow + turned) + texture(u_shadow, v_shadow - turned));
#else
    float lit = texture(u_shadow, v_shadow);
#endif
    vec3 beyond = abs(v_shadow - 0.5);
    return max(beyond.x, max(beyond.y, beyond.z)) > 0.499 ? 1.0 : lit;
}

vec3 surface_light() {
    vec4 baked = texture(u_lightmap, v_lightmap);
    float open = 0.14 + 0.86 * baked.a * baked.a;
    return v_ambient.rgb * open + v_sun * (sunshine() * (0.55 + 0.45 * open)) + baked.rgb * baked.rgb * 2.0 + v_ambient.w;
}
#endif
