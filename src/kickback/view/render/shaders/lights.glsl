// All that shines in the sky, as loose triangles. Software OpenGL runs every branch at every pixel, so each light is
// the same blob, and differs only in its vertices.
#include "tone.glsl"
#include "common.glsl"

VARYING vec3 v_place;      // xy: its edge is 1 from the middle; z: the height in the sky
VARYING vec4 v_colour;     // Premultiplied.
flat VARYING vec2 v_style; // x: how hard its edge is, from 1; y: its bands
flat VARYING vec3 v_cut;   // As a ball, it shows where its normal's x and z, times xy, plus z, are over 0.

#ifdef VERTEX
#include "skies.glsl"
#include "orbs.glsl"

uniform vec4 u_sun_foot;
uniform vec4 u_night;  // xy: the way to what lights the moon, rightward and toward the eye; z: stars; w: aurora
uniform vec4 u_counts; // x: the triangles of the stars; y: of the sun and moon. The aurora has the rest.

struct Blob {
    vec3 ray;
    vec2 place;
    vec3 light;
    float cover; // 0 only adds light.
    float power;
    vec2 style;
    vec3 cut;
};

// A faint glow shows less in finished pixels than in linear light.
#ifdef BLOOM
const float GLOW = 1.0;
#else
const float GLOW = 1.4;
#endif

const vec2 SOFT = vec2(1.0, 0.0);
const vec3 WHOLE = vec3(0.0, 0.0, 1.0);

vec2 spoke(float turns) {
    return vec2(cos(turns * TAU), sin(turns * TAU));
}

// A ribbon is pairs of triangles. This gives a corner's step along it, and 1 on its far side.
ivec2 on_ribbon(int triangle, int corner) {
    int vertex = triangle + corner;
    return ivec2(vertex >> 1, vertex & 1);
}

#include "discs.glsl"
#include "night.glsl"

void main() {
    int triangle = gl_VertexID / 3, corner = gl_VertexID - 3 * triangle;
    int discs = triangle - int(u_counts.x), curtains = discs - int(u_counts.y);
    Blob blob;
    if (discs < 0) blob = star(triangle, corner);
    else if (curtains < 0) blob = of_orbs(discs, corner);
    else blob = aurora(curtains, corner);

    v_place = vec3(blob.place, blob.ray.y);
    v_colour = vec4(encode(blob.light), blob.cover) * blob.power;
    v_style = blob.style;
    v_cut = blob.cut;
    gl_Position = project_on_sky(blob.ray);
    // Stars are sized on the screen, so that a wide lens does not stretch them.
    if (discs < 0) gl_Position.xy += blob.place * vec2(u_right.w, u_up.w) * star_radius(triangle) * gl_Position.w;
}
#else
const float BANDS = 4.5; // To a radius. They widen toward the foot.

void main() {
    float reach = dot(v_place.xy, v_place.xy);
    float edge = clamp((1.0 - sqrt(reach)) * v_style.x, 0.0, 1.0);
    float shown = clamp(v_place.x * v_cut.x + sqrt(max(1.0 - reach, 0.0)) * v_cut.y + v_cut.z, 0.0, 1.0);
    float stripe = floor(-v_place.y * BANDS);
    float gap = max(stripe + 1.7, 0.0) * 0.0125 * v_style.y, aside = abs(v_place.y + (stripe + 0.5) / BANDS);
    float slit = clamp(min((gap - aside) * v_style.x + 0.5, 2.0 * gap * v_style.x), 0.0, 1.0);
    float risen = clamp(v_place.z * 50.0, 0.0, 1.0);
    o_colour = v_colour * (edge * edge * shown * (1.0 - slit) * risen);
}
#endif
