// Particles, tracers, marks, shadows, rope and shards. The shapes' numbers are in sprites.py.
#include "tone.glsl"
#include "common.glsl"
#include "birth.glsl"

VARYING vec2 v_corner;
flat VARYING vec4 v_colour; // w: how much it covers
flat VARYING vec4 v_shape;  // shares of: a soft blob, a star, a diamond's outline, a circle's outline

#ifdef VERTEX
uniform vec4 u_largest; // The radius that a sprite may have, one metre out.

void main() {
    v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    int shape = int(i_colour.w);
    float t = age(), done = progress(), radius = size();
    float slowed = t / (1.0 + i_form.w * t);
    vec3 centre = i_birth.xyz + i_vector.xyz * slowed - vec3(0.0, 0.5 * i_form.z * t * t, 0.0);
    vec3 across = u_right.xyz * radius, along = u_up.xyz * radius;
    float fade = 1.0 - done * done;
    v_colour = vec4(i_colour.rgb * fade, 0.0);
    v_shape = vec4(shape < 2 || shape > 4, shape == 2, shape == 3, shape == 4);

    vec3 daylight = u_sky_light.rgb + 0.3 * u_sun_colour.rgb;
    vec2 corner = v_corner;

    if (shape == 11) { // A triangle, which catches the light as it turns.
        float turn = hash(i_vector.x) * TAU + t * (5.0 + 9.0 * hash(i_vector.z));
        vec3 axis = normalize(vec3(hash(i_vector.y), hash(i_vector.z + 1.0), hash(i_vector.x + 1.0)) - 0.5);
        vec3 side = normalize(cross(axis, vec3(0.0, 1.0, 0.01)));
        radius = min(radius, max(distance(centre, u_eye.xyz) - 0.4, 0.0) * u_largest.x * 0.7);
        across = axis * radius;
        along = (side * cos(turn) + cross(axis, side) * sin(turn)) * radius;
        corner.x = corner.y > 0.0 ? 0.5 : corner.x * 0.7;
        v_corner = vec2(0.0);
        v_colour = vec4(i_colour.rgb * daylight * (0.85 + 0.55 * sin(turn * 2.0)), 1.0);
    } else if (shape == 8 || shape == 9) {
        vec3 normal = shape == 8 ? i_vector.xyz : vec3(0.0, 1.0, 0.0);
        centre = shape == 8 ? i_birth.xyz : centre;
        across = normalize(cross(normal, abs(normal.y) > 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0))) * radius;
        along = cross(normal, across);
        float embers = max(1.0 - t * 1.8, 0.0);
        v_colour = vec4(i_colour.rgb * embers * embers, (shape == 8 ? 1.1 : 0.75) * fade);
    } else if (shape >= 5) {
        along = shape == 5 ? (i_vector.xyz / (1.0 + i_form.w * t) - vec3(0.0, i_form.z * t, 0.0)) * 0.016 : i_vector.xyz * 0.5;
        centre = shape == 5 ? centre : i_birth.xyz + along;
        if (shape == 6) { // Its tail chases its head.
            centre += along * done;
            along *= 1.0 - done;
        }
        // Never thinner than a pixel or so, or it would break up.
        vec3 offset = centre + along * v_corner.y - u_eye.xyz;
        float width = max(radius * min(length(offset) * 0.6, 1.0), length(offset) * u_flash_colour.w * 1.3);
        across = normalize(cross(along, offset) + 1e-6) * width;
        if (shape == 10) { // The blob's profile, covering many times over, is a round cord with dark sides.
            v_corner.y = 0.0;
            v_colour = vec4(i_colour.rgb * daylight, 6.0);
        }
    } else {
        // What comes close to the eye shrinks, so that it never blinds.
        float room = dot(centre - u_eye.xyz, u_forward.xyz) * u_largest.x / max(radius, 1e-4);
        across *= clamp(room, 0.0, 1.0);
        along *= clamp(room, 0.0, 1.0);
        if (shape == 1) {
            v_colour = vec4(i_colour.rgb * daylight, 1.0) * (1.0 - done) * 0.6;
        } else if (shape > 2) {
            v_colour.a = 0.6 * fade;
        }
    }
    v_corner.y *= shape == 6 ? 0.55 : 1.0;
    gl_Position = done < 1.0 ? project(centre + across * corner.x + along * corner.y) : NOWHERE;
}
#else
void main() {
    vec2 from_centre = abs(v_corner);
    float squared = dot(v_corner, v_corner);
    float blob = max(1.0 - squared, 0.0);
    float star = max(1.0 - sqrt(from_centre.x) - sqrt(from_centre.y), 0.0) * 2.5 + blob * blob * blob * blob * 0.12;
    vec2 outlines = vec2(from_centre.x + from_centre.y, squared) - 0.78;
    outlines = clamp((0.18 - abs(outlines)) * 12.0, 0.0, 1.0);
    float strength = dot(v_shape, vec4(blob * blob, star, outlines));
    o_colour = blended(v_colour.rgb * strength, min(v_colour.a * strength, 1.0));
}
#endif
