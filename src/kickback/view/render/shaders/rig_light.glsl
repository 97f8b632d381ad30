// How a rig's vertex is lit.
#include "grid.glsl"

uniform sampler2D u_grid_light;

vec3 tint = vec3(1.0); // Of its paint.

// The lamplight that a point is in, and how much of the sky.
vec4 surroundings(vec3 point) {
#ifdef BLENDS_POSES
    vec4 baked = grid_at(u_grid_light, point);
#else
    vec4 baked = grid_near(u_grid_light, point);
#endif
    vec3 light = baked.rgb * baked.rgb * 6.0;
    // A faint lamp shows, and the brightest never drowns a body's own colours.
    return vec4(light / (1.0 + 0.8 * max(light.r, max(light.g, light.b))), 0.4 + 0.6 * baked.a);
}

vec3 own_glow() {
    return a_paint.rgb * a_paint.rgb * a_paint.a * 8.0;
}

// `glow` is the part's own light, and `aura` is light that the whole body gives off at its edges.
void shade(vec3 point, vec3 normal, vec3 glow, vec3 aura, vec3 sampled_at) {
#ifdef CASTS
    v_colour = vec3(0.0);
#else
    vec3 offset = point - u_eye.xyz;
    float range = length(offset);
    vec3 ray = offset / range;
    vec3 albedo = a_paint.rgb * a_paint.rgb * tint * (1.0 - min(a_paint.a * 8.0, 1.0) * 0.85);
    float shine = float(a_traits.z) / 255.0;
    float edge = 1.0 - abs(dot(normal, ray));
    edge *= edge;

    vec3 mirrored = reflect(ray, normal);
    vec3 heavens = mix(u_horizon.rgb, u_sky_light.rgb + 0.3, clamp(mirrored.y * 1.8, 0.0, 1.0));
    vec3 sheen = mix(u_bounce.rgb * 0.3, heavens, smoothstep(-0.25, 0.15, mirrored.y));
    float glint = max(dot(mirrored, u_sun.xyz), 0.0);
    glint *= glint * glint;

    // A lamp above the eye keeps a backlit body from being a flat silhouette.
    float fill = max(dot(normal, normalize(u_up.xyz * 0.9 - u_right.xyz * 0.35 - ray * 0.7)), 0.0);
    // It is looked up a little way out, so that the side toward a lamp is the brighter.
    vec4 around = surroundings(sampled_at + normal * 0.5);
    vec3 lamplight = around.rgb + flashlight(point, normal);
    // The fill dims as the sky does, but only so far: what moves must read at night and indoors.
    float daylight = min(0.62 + u_sky_light.g + 0.12 * u_sun_colour.g, 1.0);
#ifdef AMONG_SCENERY // It is no target, so its shade may be as deep and as cool as the level's.
    vec3 shade_light = ambient(normal) * 0.9 + 0.2 * fill * daylight;
#else
    vec3 shade_light = mix(ambient(normal), vec3(0.3), 0.35) + 0.5 * fill * daylight;
#endif
    vec3 colour = albedo * (shade_light * around.a + lamplight);
    colour += (sheen * around.a + lamplight * 0.6) * shine * (albedo * 0.7 + 0.02 + 0.16 * edge * edge);
    // Dark paint would swallow a lamp's colour, so edges catch it whatever their own.
    colour += lamplight * (0.025 + 0.14 * edge) + glow + aura * (0.08 + edge * edge);
#if defined(ENEMY) && !defined(EXHIBITED)
    // A pale light on its upper edges, whatever the mood, keeps a dark body from sinking into a dark wall.
    // Close up, a body is too large to lose, and keeps its own colours.
    float rim = smoothstep(0.05, 0.45, dot(normal, normalize(u_up.xyz * 0.8 + u_right.xyz * 0.6 + ray * 0.15)));
    colour += (0.26 + 2.2 * albedo * (1.0 - 0.6 * albedo.g)) * rim * mix(0.2, 1.0, smoothstep(5.0, 14.0, range));
#endif
    float sunshine = textureLod(u_shadow, shadow_lookup(sampled_at, vec3(0.0, 1.0, 0.0)), 0.0);
    vec3 sun = (albedo * 0.8 + glint * glint * shine * 0.35) * sunlight(normal) * sunshine;
    float fog = fog_share(range * 0.5);
#ifdef SUN_APART
    v_colour = mix(colour, u_fog.rgb, fog);
    v_sun = sun * (1.0 - fog);
#else
    v_colour = encode(mix(colour + sun, u_fog.rgb, fog));
#endif
#endif
}
