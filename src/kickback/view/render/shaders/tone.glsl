// Linear light to the screen's values. Mid-tones keep their colour; what is far too bright burns to white.
vec3 tone_map(vec3 light) {
    light = light * 1.2 + max(max(light.r, max(light.g, light.b)) - 1.5, 0.0) * 0.1;
    return sqrt(light * inversesqrt(light * light + 0.85));
}
