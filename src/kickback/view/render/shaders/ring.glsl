// Level rings: an upright WALL, a flat BAND, a striped FENCE or a SWELL. Gravity is its height or width, and drag its cover.
#include "tone.glsl"
#include "common.glsl"
#include "paint.glsl"
#include "birth.glsl"

VARYING vec3 v_place;     // teeth or stripes round it; from 0 at its foot or outer edge to 1; how much of it shows
flat VARYING vec4 v_body;
flat VARYING vec4 v_edge;
flat VARYING vec2 v_form; // the shape, and the share that its bright edge takes

#ifdef VERTEX
void main() {
    float shape = i_colour.w, around = float(gl_VertexID >> 1) / SEGMENTS, side = float(gl_VertexID & 1);
    // It thins away, and keeps its colour to the end.
    float done = progress(), breadth = i_form.z * (1.0 - done * done);
    float radius = shape == WALL ? size() : max(size() - side * breadth, 0.0);
    vec2 outward = heading(around) * radius;
    vec3 point = i_birth.xyz + i_vector.xyz * age() + vec3(outward.x, shape == WALL ? 0.06 + side * breadth : 0.06, outward.y);
    if (shape == SWELL) {
        float heave = 0.9 + 0.1 * sin(around * TAU * 9.0 + u_eye.w * 5.0) + 0.07 * sin(around * TAU * 14.0 - u_eye.w * 3.0);
        outward = heading(around) * mix(i_form.x, i_form.y, side);
        point = i_birth.xyz + vec3(outward.x, 0.06 + side * i_form.z * heave, outward.y);
    }
    float count = shape == SWELL ? 150.0 : shape == WALL ? clamp(floor(i_form.y * 3.0) * 4.0, 16.0, 110.0) : floor(i_form.y * 5.0) + 4.0;
    // One that passes through the eye fades, or it would fill the picture.
    v_place = vec3(around * count, side, smoothstep(1.0, 1.7, distance(point, u_eye.xyz)) * min(3.0 - 3.0 * done, 1.0));
    vec3 hue = vivid(i_colour.rgb, 1.3);
    v_body = paint(hue, i_form.w);
    v_edge = shape == FENCE ? paint(INK, 1.0) : paint(i_colour.rgb + 0.25 * peak(hue), min(i_form.w * 2.5, 1.0));
    v_form = vec2(shape, shape == WALL ? 0.16 : min(0.12 / max(breadth, 0.01), 0.4));
    if (shape == SWELL) {
        v_edge = paint(vec3(0.85, 1.1, 1.2), 1.0);
        v_form.y = u_eye.w;
    }
    gl_Position = done < 1.0 ? project(point) : NOWHERE;
}
#else
void main() {
    vec2 blur = max(fwidth(v_place.xy), 1e-4);
    float shown = 1.0, edge = (v_form.y - v_place.y) / blur.y;
    if (v_form.x == WALL) {
        float point = zigzag(v_place.x);
        float tooth = 0.26 + (0.15 + 0.6 * scatter(floor(v_place.x), 0.4)) * point * point;
        shown = clamp((tooth - v_place.y) / (blur.x + blur.y) + 0.5, 0.0, 1.0);
    } else if (v_form.x == SWELL) { // Dark at its foot, clear higher up, and scalloped with foam.
        float scallop = sin(v_place.x * TAU * 0.5), lace = sin(v_place.x * TAU * 0.2 + v_form.y * 4.0);
        float foam = 0.72 + 0.13 * abs(scallop) + 0.07 * lace, streak = 0.025 * (scallop - lace) - abs(v_place.y - foam + 0.3);
        vec4 water = vec4(v_body.rgb * (0.35 + 1.3 * v_place.y), v_body.a) * min(0.25 + v_place.y * 4.0, 1.0);
        float white = max(v_place.y - foam, streak) / (blur.y + 0.2 * blur.x);
        o_colour = mix(water, v_edge, clamp(white + 0.5, 0.0, 1.0)) * v_place.z;
        return;
    } else if (v_form.x == FENCE) {
        edge = (zigzag(v_place.x + v_place.y * 0.4) - 0.62) / (2.0 * blur.x + blur.y);
    }
    o_colour = mix(v_body, v_edge, clamp(edge + 0.5, 0.0, 1.0)) * (shown * v_place.z);
}
#endif
