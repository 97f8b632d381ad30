// Level rings: an upright WALL, a flat BAND or a striped FENCE. Gravity is its height or width, and drag its cover.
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
    float count = shape == WALL ? clamp(floor(i_form.y * 3.0) * 4.0, 16.0, 110.0) : floor(i_form.y * 5.0) + 4.0;
    // One that passes through the eye fades, or it would fill the picture.
    v_place = vec3(around * count, side, smoothstep(1.0, 1.7, distance(point, u_eye.xyz)) * min(3.0 - 3.0 * done, 1.0));
    vec3 hue = vivid(i_colour.rgb, 1.3);
    v_body = paint(hue, i_form.w);
    v_edge = shape == FENCE ? paint(INK, 1.0) : paint(i_colour.rgb + 0.25 * peak(hue), min(i_form.w * 2.5, 1.0));
    v_form = vec2(shape, shape == WALL ? 0.16 : min(0.12 / max(breadth, 0.01), 0.4));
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
    } else if (v_form.x == FENCE) {
        edge = (zigzag(v_place.x + v_place.y * 0.4) - 0.62) / (2.0 * blur.x + blur.y);
    }
    o_colour = mix(v_body, v_edge, clamp(edge + 0.5, 0.0, 1.0)) * (shown * v_place.z);
}
#endif
