// The rim of OVERDRIVE: gold that burns in from the picture's edge, as a printer's dots. A strip covers just them.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec2 v_cells; // In dots, along the two diagonals.
VARYING float v_heat; // The radius of a dot.
flat VARYING float v_sharpness;

#ifdef VERTEX
uniform vec4 u_screen;
uniform vec4 u_overdrive; // x: how much of it; y: seconds

const float DOTS = 44.0; // Rows of them, up the picture.
const float WARMING = 4.6; // Of heat, for each share of the way to the edge.

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

void main() {
    float angle = float(gl_VertexID >> 1) / float(SEGMENTS) * 6.2831853;
    vec2 way = vec2(cos(angle), sin(angle)), shape = vec2(u_screen.x / u_screen.y, 1.0) * 0.5;
    vec2 edge = way / max(abs(way.x), abs(way.y)), spot = edge * shape;
    float tongues = zigzag(spot.y * 3.1 + spot.x * 2.3 - u_overdrive.y * 0.7) + zigzag(spot.x * 3.7 - spot.y * 1.9 + u_overdrive.y * 0.5);
    // It is rounded, so it reaches further in at the corners.
    float clear = min((mix(1.25, 0.94, u_overdrive.x) - 0.03 * tongues) * inversesqrt(length(edge * edge)), 1.0);
    float share = (gl_VertexID & 1) == 0 ? clear : 1.0;
    spot *= share;
    v_cells = vec2(spot.x + spot.y, spot.x - spot.y) * (DOTS * 0.7);
    v_heat = (share - clear) * WARMING;
    v_sharpness = u_screen.y / DOTS;
    gl_Position = vec4(edge * share, 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_colour;

const vec3 FLAME = vec3(1.0, 0.42, 0.08);
const vec3 GOLD = vec3(1.0, 0.84, 0.22);

void main() {
    float ink = clamp((v_heat - length(fract(v_cells) - 0.5)) * v_sharpness, 0.0, 1.0);
    o_colour = vec4(mix(FLAME, GOLD, min(v_heat * 1.8, 1.0)), 1.0) * ink;
}
#endif
