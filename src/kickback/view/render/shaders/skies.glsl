// What the parts of the sky share, and what water mirrors. Include it after `common.glsl`.

// From 0 to 1, and the same on every graphics card.
float chance(int seed) {
    uint bits = uint(seed + 1) * 2654435761u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    return float(int((bits ^ (bits >> 13)) >> 8)) / 16777216.0;
}

// Straight lines between `count` random heights, which join up as `turns` passes 1.
float crags(float turns, int count, int seed) {
    float place = fract(turns) * float(count);
    int cell = int(place);
    return mix(chance(seed + cell), chance(seed + (cell + 1 == count ? 0 : cell + 1)), fract(place));
}

// A point on a drum round the eye, one metre out.
vec3 toward(float turns, float height) {
    return vec3(-sin(turns * TAU), height, -cos(turns * TAU));
}

// A ray that falls more steeply than this is sure to meet ground that reaches so far from the origin.
float steepest_to_sky(float ground_reach) {
    float room = ground_reach - length(u_eye.xz);
    return u_eye.y > NEAR && room > 1.0 ? (u_eye.y + 1.0) / room : 1e6;
}

vec3 sky_gradient(vec3 ray) {
    float height = max(ray.y, 0.0) * (0.62 + 0.33 * length(ray - u_sun.xyz)); // Warmest round the light.
    float rise = min(height * 3.4, 1.0);
    vec3 colour = mix(u_horizon.rgb, u_sky.rgb, rise * (2.0 - rise));
    return mix(colour, u_zenith.rgb, smoothstep(0.08, 0.6, height));
}
