// The lights of the sky, as loose triangles: one for each of the STARS, faintest first, and then a fan each for
// the sun, the moon and its corona.
#include "tone.glsl"
#include "common.glsl"
#include "skies.glsl"
#include "orbs.glsl"

uniform vec4 u_sun_foot;
uniform vec4 u_night; // xy: the way to what lights the moon, rightward and toward the eye; z: the share of stars

const int STAR = 0, SUN = 1, MOON = 2, CORONA = 3;

VARYING vec4 v_place;  // xy: in radii from the middle; z: the share of the way to the rim; w: height in the sky
VARYING vec4 v_colour; // A star's light, or the sky behind the moon; w: a pixel, in radii
flat VARYING int v_kind;

#ifdef VERTEX
const float LEAST_STAR = 1.9; // Pixels in radius. A smaller one would flicker as it crossed them.

vec2 spoke(float turns) {
    return vec2(cos(turns * TAU), sin(turns * TAU));
}

void emit(int kind, vec4 orb, vec2 place, float outward) {
    vec3 across = normalize(cross(orb.xyz, vec3(1e-4, 1.0, 0.0)));
    vec3 ray = orb.xyz + (across * place.x + cross(across, orb.xyz) * place.y) * orb.w;
    v_kind = kind;
    v_place = vec4(place, outward, ray.y);
    v_colour = vec4(sky_colour(normalize(ray)), u_flash_colour.w / max(orb.w, 1e-4));
    gl_Position = project_on_sky(ray);
}

void star(int rank, int corner) {
    float turns = chance(rank * 4), height = chance(rank * 4 + 1), tint = chance(rank * 4 + 2);
    // Two in five of them crowd along a great arch.
    if (rank > 40 && rank % 5 < 2) {
        turns = 0.5 * turns - 0.1;
        height = 0.75 * sin((turns + 0.1) * TAU) + 0.16 * (height + tint - 1.0);
    }
    float level = sqrt(1.0 - height * height);
    vec3 ray = toward(turns, height / level) * level;
    float size = 0.0024 + 0.016 / sqrt(float(rank + 6));
    float radius = max(size, LEAST_STAR * u_flash_colour.w);
    float twinkle = 1.0 + 0.25 * sin(u_eye.w * (0.9 + 1.4 * tint) + float(rank));
    float shown = clamp((u_night.z * float(STARS) - float(rank)) / 60.0, 0.0, 1.0) * sqrt(u_night.z);
    float power = (0.4 + 70.0 / float(rank + 30)) * twinkle * shown * size / radius;
    vec3 colour = mix(vec3(0.6, 0.8, 1.0), vec3(1.0, 0.8, 0.65), tint * tint) * power;
    colour *= smoothstep(0.03, 0.3, height);
#ifndef BLOOM
    colour = encode(sky_gradient(ray) + colour) - encode(sky_gradient(ray));
#endif
    v_kind = STAR;
    v_place = vec4(2.0 * spoke(float(corner) / 3.0), 0.0, 1.0);
    v_colour = vec4(colour, 1.0);
    // It is sized on the screen, so that a wide lens does not stretch it.
    gl_Position = project_on_sky(ray);
    gl_Position.xy += v_place.xy * vec2(u_right.w, u_up.w) * radius * gl_Position.w;
}

// Broad streamers that swell and fade, and fine rays that run both ways round them.
float streamer(float turns) {
    float broad = mix(crags(turns, 11, 300), crags(turns, 9, 400), 0.5 + 0.4 * sin(u_eye.w * 0.4 + turns * TAU));
    float fine = crags(turns + u_eye.w * 0.004, 47, 500) * crags(turns - u_eye.w * 0.005, 61, 600);
    return 1.3 + 1.5 * broad * broad + 1.1 * fine;
}

void main() {
    int triangle = gl_VertexID / 3 - STARS, corner = gl_VertexID % 3;
    float outward = float(corner > 0);
    if (triangle < 0) {
        star(-1 - triangle, corner);
    } else if (triangle < 2 * DISC_SIDES) {
        vec2 place = spoke(float(triangle + corner) / float(DISC_SIDES)) * outward * 1.06;
        if (triangle < DISC_SIDES) emit(SUN, u_sun_disc, place, outward);
        else emit(MOON, u_moon, place, outward);
    } else {
        float turns = float((triangle + corner) % CORONA_SIDES) / float(CORONA_SIDES);
        emit(CORONA, u_moon, spoke(turns) * outward * streamer(turns), outward);
    }
}
#else
// Each is a middle and a radius, on the moon's face.
const vec3 SEAS[7] = vec3[7](
    vec3(-0.36, 0.42, 0.34), vec3(0.16, 0.46, 0.22), vec3(0.42, 0.16, 0.25), vec3(-0.62, 0.02, 0.3),
    vec3(-0.3, -0.28, 0.2), vec3(0.6, -0.18, 0.14), vec3(0.74, 0.38, 0.1));
const vec3 CRATERS[6] = vec3[6](
    vec3(0.12, -0.6, 0.15), vec3(-0.36, -0.68, 0.08), vec3(0.5, -0.56, 0.09),
    vec3(0.06, -0.1, 0.08), vec3(-0.44, 0.16, 0.07), vec3(0.04, 0.8, 0.07));

float inside(float depth) {
    return clamp(depth / v_colour.w + 0.5, 0.0, 1.0);
}

vec4 sun(float reach) {
    float down = -v_place.y;
    float stripe = floor(down * 4.5);
    float gap = max(stripe + 1.7, 0.0) * 0.0125 * u_sun_top.w; // Half of it. They widen toward the foot.
    float aside = abs(down - (stripe + 0.5) / 4.5);
    float band = 1.0 - inside(gap - aside) + inside(-gap - aside);
    vec3 colour = mix(u_sun_top.rgb * 2.5, u_sun_foot.rgb * 1.6, down * 0.5 + 0.5);
    return vec4(encode(colour), 1.0) * inside(1.0 - reach) * band;
}

vec4 moon(float reach) {
    vec3 normal = vec3(v_place.xy, sqrt(max(1.0 - reach * reach, 0.0)));
    vec2 face = v_place.xy * (1.14 - 0.24 * normal.z); // Markings flatten toward the limb.
    vec2 ragged = face + 0.035 * sin(face.yx * vec2(13.0, 17.0) + face * 6.0);
    float sea = 0.0, relief = 0.0;
    for (int n = 0; n < SEAS.length(); n++) {
        vec2 offset = (ragged - SEAS[n].xy) / SEAS[n].z;
        float near = max(1.0 - 0.5 * dot(offset, offset), 0.0);
        sea += near * near;
    }
    for (int n = 0; n < CRATERS.length(); n++) {
        vec2 offset = (face - CRATERS[n].xy) / CRATERS[n].z;
        relief += clamp((1.0 - dot(offset, offset)) * 4.0, 0.0, 1.0) * (-0.2 - 0.26 * (offset.x + offset.y));
    }
    float shade = (1.0 - 0.17 * smoothstep(0.24, 0.36, sea) - 0.2 * min(sea, 1.0) + 0.8 * relief) * (0.76 + 0.3 * normal.z);
    float lit = smoothstep(-0.06, 0.2, dot(normal.xz, u_night.xy) + 0.2 * relief + 0.2 * max(u_night.y, 0.0));
    vec3 dust = pow(u_moon_colour.rgb, vec3(2.2 - 1.3 * min(shade, 1.1))) * shade * shade;
    vec3 colour = v_colour.rgb * (1.0 - 0.3 * lit) + dust * (0.012 + 1.12 * lit); // The sky is in front of it.
    return vec4(encode(mix(colour, u_zenith.rgb * 0.12, u_moon_colour.w)), 1.0) * inside(1.0 - reach);
}

vec4 corona(float reach) {
    float tip = reach / max(v_place.z, 1e-3);
    float left = clamp((tip - reach) / (tip - 1.0), 0.0, 1.0);
    float ring = max(1.0 - (reach - 1.0) * 7.0, 0.0);
    vec2 from_bead = v_place.xy - vec2(0.72, 0.72);
    float white = ring * ring * 1.6 + 0.035 / (0.006 + dot(from_bead, from_bead));
    vec3 colour = u_moon_colour.rgb * (0.7 + 1.6 * left * left) + white * (0.5 + u_moon_colour.rgb);
    float flare = u_moon_colour.w * u_moon_colour.w * u_moon_colour.w;
    return vec4(encode(colour), 0.8) * left * left * inside(reach - 0.99) * flare;
}

void main() {
    float reach = length(v_place.xy);
    if (v_kind == STAR) {
        float core = max(1.0 - reach * reach, 0.0);
        o_colour = vec4(v_colour.rgb * core * core, 0.0);
    } else if (v_kind == SUN) {
        o_colour = sun(reach);
    } else if (v_kind == MOON) {
        o_colour = moon(reach);
    } else {
        o_colour = corona(reach);
    }
    o_colour *= clamp(v_place.w * 50.0, 0.0, 1.0); // They set into the haze.
}
#endif
