// How a rig's vertex is lit.
// `glow` is the part's own light, and `aura` is light that the whole body gives off at its edges.
void shade(vec3 point, vec3 normal, vec3 glow, vec3 aura, vec3 sampled_at) {
    vec3 offset = point - u_eye.xyz;
    float range = length(offset);
    vec3 ray = offset / range;
    vec3 albedo = a_paint.rgb * a_paint.rgb * (1.0 - min(a_paint.a * 8.0, 1.0) * 0.85);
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
    vec3 colour = albedo * (mix(ambient(normal), vec3(0.3), 0.35) + 0.5 * fill + flash_on_face(point, normal) * flash_fade(point - u_flash.xyz));
    colour += sheen * shine * (albedo * 0.7 + 0.02 + 0.16 * edge * edge) + glow + aura * (0.08 + edge * edge);
    float sunshine = textureLod(u_shadow, shadow_lookup(sampled_at, vec3(0.0, 1.0, 0.0)), 0.0);
    colour += (albedo * 0.8 + glint * glint * shine * 0.35) * sunlight(normal) * sunshine;
    v_colour = encode(mix(colour, u_fog.rgb, fog_share(range * 0.5)));
}
