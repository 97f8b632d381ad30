// The sun and the moon, as `sky_layer.py` describes them. Include it after `skies.glsl`.
uniform vec4 u_sun_disc;    // Toward it; w: its radius one metre out, or 0
uniform vec4 u_sun_top;     // w: its bands
uniform vec4 u_moon;
uniform vec4 u_moon_colour; // w: its corona

float halo(vec3 ray, vec4 orb) {
    vec3 apart = ray - orb.xyz;
    float risen = smoothstep(-1.4 * orb.w, 0.5 * orb.w + 1e-4, orb.y) * min(orb.w * 30.0, 1.0);
    return risen / (1.0 + 30.0 * dot(apart, apart));
}

vec3 sky_colour(vec3 ray) {
    vec3 glow = u_sun_top.rgb * 0.26 * (1.0 - u_moon_colour.w) * halo(ray, u_sun_disc);
    return sky_gradient(ray) + glow + u_moon_colour.rgb * 0.09 * halo(ray, u_moon);
}
