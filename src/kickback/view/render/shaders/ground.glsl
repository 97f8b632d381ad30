// Light, shadow and fog for ground, and for what lies or grows on it. Draw it with `Canvas.ground_draw`.
// The vertex half calls `light_ground`, and the fragment half `lit_ground`. What is DISTANT has coarse shadows alone.
VARYING vec3 v_ground_shade;
VARYING vec3 v_ground_sun;
VARYING vec3 v_whole_shadow;
#ifndef DISTANT
VARYING vec3 v_shadow;
VARYING vec2 v_from_middle;
#ifdef RECEIVES
VARYING vec2 v_rig_shadow;
#endif
#endif

#ifdef VERTEX
// Pushes a vertex back in depth alone, from 0 to 1, so that what is laid on it shows at any distance.
vec4 underlaid(vec4 place, float depth) {
    place.z += depth * (0.0008 + 2.4e-6 * place.w);
    return place;
}

void light_ground(vec3 point, vec3 normal) {
    // Slopes count for more than they should, or gentle hills would look flat under a high sun.
    float slant = clamp(1.0 + 0.9 * (dot(normal, u_sun.xyz) - u_sun.y), 0.35, 1.15);
    v_ground_shade = ambient(normal);
    v_ground_sun = sunlight(normal) * slant;
    v_whole_shadow = whole_shadow_place(point + (normal * 0.6 + u_sun.xyz) * u_whole.x);
#ifndef DISTANT
    v_ground_shade += flashlight(point + normal, normal);
    v_shadow = shadow_lookup(point, normal);
    v_from_middle = from_near_middle(v_shadow);
#ifdef RECEIVES
    v_rig_shadow = rig_shadow_place(point).xy;
#endif
#endif
}
#else
uniform sampler2DShadow u_whole_shadow;
#ifndef DISTANT
uniform sampler2DShadow u_shadow;
#ifdef RECEIVES
uniform sampler2DShadow u_rig_shadow;
#endif
#endif

float ground_sunshine() {
#ifdef DISTANT
    vec3 beyond = abs(v_whole_shadow - 0.5);
    return max(textureLod(u_whole_shadow, v_whole_shadow, 0.0), step(0.499, max(beyond.x, max(beyond.y, beyond.z))));
#else
    float lit = textureLod(u_shadow, v_shadow, 0.0), coarse = coarse_share(v_from_middle);
    if (coarse > 0.0) lit = mix(lit, textureLod(u_whole_shadow, v_whole_shadow, 0.0), coarse);
#ifdef RECEIVES
    lit *= moving_sunshine(u_rig_shadow, vec3(v_rig_shadow, v_shadow.z));
#endif
    return lit;
#endif
}

// The finished pixel, given its colour in linear light.
vec4 lit_ground(vec3 albedo) {
    vec3 light = v_ground_shade + v_ground_sun * ground_sunshine();
    return vec4(encode(mix(albedo * light, u_fog.rgb, fog_share(1.15 / gl_FragCoord.w))), 1.0);
}
#endif
