// Flags that flutter and sails that turn, high up in full sun.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_colour;

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_paint;
layout(location = 3) in vec4 a_place; // w: yaw
layout(location = 4) in vec2 a_motion; // Spin and flutter.

mat2 turn(float angle) {
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
}

void main() {
    vec3 point = a_position, normal = a_normal;
    float wave = point.x * 1.35 + point.y * 0.45 - u_eye.w * 4.6 + a_place.x, swing = a_motion.y * point.x;
    point.z += swing * (sin(wave) * 0.7 + sin(u_eye.w * 0.9 + a_place.z));
    point.y += swing * (0.25 * cos(wave * 0.8) - 0.5);
    normal.x -= normal.z * cos(wave) * a_motion.y * 7.0;

    mat2 spin = turn(fract(u_eye.w * a_motion.x) * TAU), yaw = turn(a_place.w);
    point.xy = spin * point.xy;
    normal.xy = spin * normal.xy;
    point.xz = yaw * point.xz;
    normal.xz = yaw * normal.xz;
    point += a_place.xyz;
    normal = normalize(normal);

    // Cloth lets the sun through.
    vec3 light = ambient(normal) + sunlight(normal) + sunlight(-normal) * a_motion.y * 4.0;
    v_colour = encode(mix(a_paint.rgb * a_paint.rgb * light, u_fog.rgb, fog_share(distance(point, u_eye.xyz))));
    gl_Position = project(point);
}
#else
void main() {
    o_colour = vec4(v_colour, 1.0);
}
#endif
