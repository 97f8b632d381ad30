// A strip of so many SEGMENTS for each cloud. It is only an envelope: the puffs are cut out at each pixel.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_place;      // x: along it, in puffs; y: up it, to 1; z: the height of its envelope there
flat VARYING vec4 v_upper; // w: how much it hides
flat VARYING vec3 v_lower;

#ifdef VERTEX
#include "skies.glsl"

uniform vec4 u_weather; // x: cover; y: billow
uniform vec4 u_cloud;

void main() {
    int number = gl_InstanceID, seed = number * 8;
    float along = float(gl_VertexID >> 1) / float(SEGMENTS), top = float(gl_VertexID & 1);
    float cover = u_weather.x, billow = u_weather.y;
    float formed = clamp(cover * float(CLOUDS) - float(number), 0.0, 1.0);
    float lift = fract(float(number) * 0.7071 + 0.2);
    float base = 0.12 + 0.7 * lift * (0.3 + 0.7 * lift);
    float width = (0.05 + 0.04 * chance(seed)) * (0.85 + 0.6 * base) * mix(1.4, 0.95, billow) * (0.85 + 0.9 * cover * cover);
    float thickness = width * mix(0.4, 1.35, billow) * (0.75 + 0.4 * chance(seed + 1));
    float middle = float(number) * 0.382 + 0.02 + u_eye.w * (0.0002 + 0.0006 * base);

    float skewed = along + (chance(seed + 2) - 0.5) * 1.3 * along * (1.0 - along);
    float hump = 4.0 * skewed * (1.0 - skewed);
    float envelope = hump * hump * (2.1 - 1.2 * hump) * (1.0 + 0.12 * sin(along * 11.0 + float(number)));
    float up = top > 0.5 ? envelope : -0.14 * hump;
    v_place = vec3(along * (4.0 + 2.0 * chance(seed + 3)) + float(number) * 1.37, up, envelope);

    vec3 ray = normalize(toward(middle, base));
    float sunward = 0.5 + 0.5 * dot(ray, u_sun.xyz);
    vec3 behind = sky_gradient(ray);
    vec3 lit = mix(behind, u_cloud.rgb * 1.45, 0.55 + 0.4 * sunward * sunward);
    vec3 shade = mix(mix(behind, u_ridges.rgb, 0.3), lit, 0.12 + 0.3 * billow);
    float from_below = 1.0 - smoothstep(0.1, 0.45, billow); // Streaks catch a low sun on their undersides.
    v_upper = vec4(encode(mix(lit, shade, from_below)), 0.94 * formed);
    v_lower = encode(mix(shade, lit, from_below));
    gl_Position = project_on_sky(toward(middle + (along - 0.5) * width, base + up * thickness));
}
#else
// The dips between round puffs: 0 on top of one, and about 0.7 between two.
float cleft(float along) {
    float offset = fract(along) * 2.0 - 1.0;
    return 1.0 - sqrt(1.0 - 0.92 * offset * offset);
}

void main() {
    float along = v_place.x, up = v_place.y, envelope = v_place.z;
    float coarse = cleft(along), fine = cleft(along * 2.3 + 0.3);
    float depth = envelope - (0.4 * coarse + 0.13 * fine) * min(envelope * 1.6, 1.0) - up;
    float pixel = fwidth(depth) + 1e-4;
    float crown = up - envelope * (0.42 - 0.3 * cleft(along * 1.3 + 0.6)) + 0.05 * fine;
    vec3 colour = mix(v_lower, v_upper.rgb, 0.6 * clamp(crown / pixel + 0.5, 0.0, 1.0) + 0.4 * clamp(up * 1.6, 0.0, 1.0));
    float foot = clamp((up + 0.14 * envelope) * 9.0, 0.0, 1.0);
    o_colour = vec4(colour, 1.0) * clamp(depth / pixel - 0.5, 0.0, 1.0) * foot * v_upper.w;
}
#endif
