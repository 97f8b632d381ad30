// The flat colours that effects are painted in. Each is ready to blend: its light, and how much it covers.
#ifdef VERTEX
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
const vec3 INK = vec3(0.008, 0.003, 0.025);

vec4 paint(vec3 light, float cover) {
    return vec4(encode(light) * cover, cover);
}

// Light that only adds.
vec4 shine(vec3 light) {
#ifdef BLOOM
    return vec4(light, 0.0);
#else
    return vec4(light * inversesqrt(light * light + 0.5), 0.0);
#endif
}

float peak(vec3 light) {
    return max(light.r, max(light.g, light.b));
}

// No brighter than `most`, past which tone mapping would bleach it.
vec3 vivid(vec3 light, float most) {
    return light * min(most / max(peak(light), 1e-4), 1.0);
}

vec3 daylight() {
    return u_sky_light.rgb + 0.3 * u_sun_colour.rgb + 0.06;
}

// A pixel's size, one metre out.
float pixel() {
    return u_flash_colour.w;
}

vec2 heading(float turns) {
    return vec2(cos(turns * TAU), sin(turns * TAU));
}
#else
vec2 turned(vec2 point, vec2 by) {
    return vec2(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

// From 0 to 1 and back, in each unit.
float zigzag(float x) {
    return 1.0 - abs(fract(x) * 2.0 - 1.0);
}

// A cheap scatter of whole numbers between 0 and 1.
float scatter(float whole, float seed) {
    return fract(whole * (whole * 0.173 + 0.618) + whole * seed + seed * 7.0);
}
#endif
