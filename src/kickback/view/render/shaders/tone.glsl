// Linear light to the screen's values. Mid-tones keep their colour; what is far too bright burns to white.
vec3 tone_map(vec3 light) {
    light += max(max(light.r, max(light.g, light.b)) - 1.5, 0.0) * 0.1;
    light *= 0.95 + 0.9 * min(light, 0.5); // Contrast.
    return sqrt(light * inversesqrt(light * light + 0.8));
}
