// What lies on a surface: shadows, marked lanes, skid marks, bullet holes, scorches and cracks. The last three glow, and then cool.
#include "tone.glsl"
#include "common.glsl"
#include "paint.glsl"
#include "birth.glsl"

VARYING vec3 v_corner; // Times z, as a crack tapers.
flat VARYING vec4 v_stain;
flat VARYING vec4 v_heart;
flat VARYING vec4 v_form; // the shape, a seed, the number of rays, the size of the heart

#ifdef VERTEX
const float FADE_SECONDS = 1.5;

void main() {
    float shape = i_colour.w, radius = i_form.x;
    vec2 at = corner();
    vec3 point;
    if (shape == SHADOW) {
        point = i_birth.xyz + i_vector.xyz * age() + vec3(at.x, 0.0, at.y) * radius;
        v_stain = v_heart = vec4(0.0, 0.0, 0.0, SHADOW_COVER);
    } else if (shape == LANE) {
        point = i_birth.xyz + i_vector.xyz * (0.5 + 0.5 * at.y) + normalize(cross(i_vector.xyz, vec3(0.0, 1.0, 0.0))) * radius * at.x;
        v_stain = paint(vivid(i_colour.rgb, 0.8), 0.5);
        v_heart = paint(vivid(i_colour.rgb, 1.3), 1.0);
    } else {
        if (shape == CRACK || shape == SKID) {
            vec3 normal = vec3(i_form.z, sqrt(1.0 - dot(i_form.zw, i_form.zw)), i_form.w);
            radius = at.y < 0.0 ? i_form.x : i_form.y;
            point = i_birth.xyz + i_vector.xyz * (0.5 + (shape == SKID ? 0.5 : 0.53) * at.y) + normalize(cross(i_vector.xyz, normal)) * radius * at.x;
        } else {
            vec3 normal = i_vector.xyz;
            vec3 across = normalize(cross(normal, abs(normal.y) > 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
            point = i_birth.xyz + (across * at.x + cross(normal, across) * at.y) * radius;
        }
        float left = clamp((i_vector.w - age()) / FADE_SECONDS, 0.0, 1.0) * (1.0 - fog_share(distance(point, u_eye.xyz)));
        float heat = max(1.0 - age() * (shape == SCORCH ? 1.6 : 0.8), 0.0);
        v_stain = paint(INK, veil((shape == CRACK ? 0.8 : 0.5) * left));
        v_heart = paint(INK + vivid(i_colour.rgb, shape == SCORCH ? 0.6 : 2.0) * heat * heat, veil((shape == SCORCH ? 0.72 : 0.95) * left));
        if (shape == SKID) v_stain = paint(INK, veil(i_colour.r * left));
    }
    v_corner = vec3(at, 1.0) * (radius + 1e-4);
    v_form = vec4(shape, luck(), shape == HOLE ? 7.0 : 17.0, shape == HOLE ? 0.0 : 1.0);
    if (shape == LANE) v_form.yzw = vec3(i_form.z, radius, 0.5 * length(i_vector.xyz)); // how full; half its size
    gl_Position = progress() < 1.0 ? project(point) : NOWHERE;
}
#else
void main() {
    vec2 at = v_corner.xy / v_corner.z, blur = fwidth(at);
    if (v_form.x == SHADOW) {
        float blob = max(1.0 - dot(at, at), 0.0);
        o_colour = v_stain * (blob * blob);
        return;
    }
    if (v_form.x == SKID) {
        o_colour = v_stain * (1.0 - smoothstep(0.7, 1.0, abs(at.x))) * (0.8 + 0.2 * cos(at.x * 11.0) / (1.0 + 20.0 * blur.x));
        return;
    }
    if (v_form.x == LANE) {
        vec2 metres = at * v_form.zw, rim = v_form.zw - abs(metres);
        float soft = max(dot(blur, v_form.zw), 1e-4);
        float stripe = clamp((zigzag((metres.y - abs(metres.x) * 0.5) * 0.8) - 0.62) / (2.0 * soft) + 0.5, 0.0, 1.0);
        vec4 floor_paint = v_stain * (abs(at.x) < v_form.y ? 1.0 : 0.3);
        o_colour = mix(floor_paint, mix(v_heart, vec4(0.0, 0.0, 0.0, 0.9), stripe), clamp((0.4 - min(rim.x, rim.y)) / soft + 0.5, 0.0, 1.0));
        return;
    }
    vec2 inside = vec2(1.0, 0.55) - abs(at.x);
    if (v_form.x != CRACK) { // Rays of uneven length, round a hole or a smaller copy of themselves.
        float around = fract(atan(at.y, at.x) / TAU + v_form.y) * v_form.z;
        float edge = 0.52 + 0.48 * scatter(floor(around), v_form.y) * zigzag(around);
        inside = vec2(edge, mix(0.36, edge * 0.62, v_form.w)) - length(at);
        blur.x = max(blur.x, blur.y);
    }
    vec2 share = clamp(inside / max(blur.x, 1e-4) + 0.5, 0.0, 1.0);
    o_colour = mix(v_stain, v_heart, share.y) * share.x;
}
#endif
