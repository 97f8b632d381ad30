// The soft shadow on the floor under a rigid body: a rounded oblong that fits how it lies.
#include "tone.glsl"
#include "common.glsl"

VARYING vec2 v_place;     // From its middle, in widths of its soft edge.
flat VARYING vec3 v_blob; // xy: where that edge begins; z: how dark it is

#ifdef VERTEX
#include "prop_record.glsl"

#ifdef RECEIVES
const float COVER = 0.36, GONE_AT = 0.3; // Metres off the floor.
#else
const float COVER = 0.58, GONE_AT = 4.5;
#endif

void main() {
    Body body = body_in(own_slot());
    vec4 extent = record(5), floor_plane = record(6);
    mat3 axes = mat3(
        rotate(body.turn, vec3(extent.x, 0.0, 0.0)),
        rotate(body.turn, vec3(0.0, extent.y, 0.0)),
        rotate(body.turn, vec3(0.0, 0.0, extent.z)));
    vec2 longest = dot(axes[0].xz, axes[0].xz) > dot(axes[1].xz, axes[1].xz) ? axes[0].xz : axes[1].xz;
    vec2 along = normalize(dot(longest, longest) > dot(axes[2].xz, axes[2].xz) ? longest : axes[2].xz);
    vec2 across = vec2(-along.y, along.x);
    vec2 half_size = vec2(length(vec3(along.x, 0.0, along.y) * axes), length(vec3(across.x, 0.0, across.y) * axes));

    float height = max(dot(body.middle, floor_plane.xyz) - floor_plane.w - length(floor_plane.xyz * axes), 0.0);
    float soft = 0.06 + 0.9 * min(half_size.y, 0.35) + 0.12 * height, near = max(1.0 - height / GONE_AT, 0.0);
    // A ball's radius is no more than its extent, and its blob has no corners.
    float roundness = step(body.radius, 1.15 * max(extent.x, extent.z)) * step(0.8 * body.radius, extent.y);
    vec2 core = max(half_size - 0.35 * soft, 0.0) * (1.0 - roundness);
    soft += 0.7 * half_size.y * roundness;
    vec2 at = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0) * (core + soft);
    vec3 point = body.middle;
    point.xz += (along * at.x + across * at.y) * body.size;
    point.y = (floor_plane.w - dot(point.xz, floor_plane.xz)) / max(floor_plane.y, 0.1) + 0.012;
    v_place = at / soft;
    v_blob = vec3(core / soft, veil(COVER) * near * near * (1.0 - extent.w) * (1.0 - extent.w));
    gl_Position = project(point);
}
#else
const vec3 SHADE = vec3(0.01, 0.014, 0.05);

void main() {
    vec2 beyond = max(abs(v_place) - v_blob.xy, 0.0);
    float blob = max(1.0 - length(beyond), 0.0);
    o_colour = vec4(SHADE, 1.0) * (v_blob.z * blob * blob * (3.0 - 2.0 * blob));
}
#endif
