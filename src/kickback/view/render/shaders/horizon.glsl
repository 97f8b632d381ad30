// The skyline: the haze at its foot, RANGES of mountains or mesas, and two rows of a city, each in two halves.
// Every strip is made from nothing but its vertex and instance numbers.
#include "tone.glsl"
#include "common.glsl"
#include "skies.glsl"

const float WINDOWS = 130.0; // To a radian.

VARYING vec3 v_colour;
VARYING vec2 v_place;      // In a city, counted in windows. On land, y is how much of the light shows.
flat VARYING vec4 v_light; // What a facet or a window adds; w: 1 in a city

#ifdef VERTEX
uniform vec4 u_skyline; // How tall its mountains, mesas and city are; w: strips to skip
uniform vec4 u_ground;  // x: its reach

const float FOOT = -0.004;
const int HAZE_SIDES = 16;
// A mesa's outline, across and up: scree, cliff, table, cliff, scree.
const vec2 MESA[8] = vec2[8](
    vec2(-0.3, 0.04), vec2(-0.12, 0.3), vec2(-0.035, 0.55), vec2(-0.015, 1.0),
    vec2(0.015, 0.97), vec2(0.04, 0.5), vec2(0.13, 0.26), vec2(0.3, 0.05));

// Turns round the horizon, and height.
vec2 crest(int column, int range) {
    int seed = range * 1000, wrapped = (column + SEGMENTS) % SEGMENTS;
    float turns = (float(column) + 0.6 * chance(seed + wrapped)) / float(SEGMENTS);
    float swell = turns * 22.0 + 1.6 * crags(turns, 13, seed + 250);
    float spire = (1.0 - abs(fract(swell) * 2.0 - 1.0)) * (0.35 + 0.65 * chance(seed + 300 + int(swell) % 22));
    float peak = crags(turns, 9, seed + 200) * 0.45 + spire * 0.55 + chance(seed + 400 + wrapped) * 0.12;
    peak *= 0.6 + 0.8 * peak;

    int cell = wrapped / 8, corner = wrapped % 8;
    float table = 0.2 * chance(seed + 600 + cell), tall = chance(seed + 700 + cell);
    float across = 0.5 + MESA[corner].x + (corner < 4 ? -table : table);
    vec2 mesa = vec2((float(column - corner) + across * 8.0) / float(SEGMENTS), MESA[corner].y * (tall < 0.3 ? 0.12 : tall * 0.8));

    float height = peak * u_skyline.x + mesa.y * u_skyline.y;
    turns = mix(turns, mesa.x, u_skyline.y / max(u_skyline.x + u_skyline.y, 1e-4));
    return vec2(turns + float(range) * 0.017, height * (0.2 - 0.055 * float(range)));
}

vec3 land(int range, int column, float top) {
    vec2 here = crest(column, range), before = crest(column - 1, range);
    float slope = clamp((here.y - before.y) / (here.x - before.x + 1e-4) * 0.5, -1.0, 1.0);
    // Spurs run down at a slant, so that the facets between them are not upright stripes.
    float slant = (chance(range * 1000 + 800 + column % SEGMENTS) - 0.5) * 0.05 - slope * 0.05;
    vec3 ray = toward(here.x + (1.0 - top) * slant * here.y, here.y * top + FOOT);

    // Haze is mixed as it is seen. In linear light, a little of a bright fog would wash out the rock.
    float clear = min(0.22 + 0.2 * float(range) + here.y * (2.6 + 2.6 * float(range)), 1.0) * mix(0.15 * float(range) + 2.0 * here.y * u_skyline.y, 1.0, top);
    vec3 colour = mix(sqrt(u_fog.rgb), sqrt(u_ridges.rgb), clear);
    colour *= colour;
    float side = clamp(3.0 * dot(u_sun.xz, vec2(-ray.z, ray.x)), -1.0, 1.0);
    float lit = smoothstep(-0.5, 0.7, slope * side) * (0.8 + 0.2 * top);
    v_colour = encode(colour);
    v_place = vec2(0.0, clear);
    v_light = vec4(encode(u_ridges.rgb + (u_ridges.rgb * 0.4 + 0.04) * u_sun_colour.rgb * lit) - encode(u_ridges.rgb), 0.0);
    return ray;
}

// A building is four steps: a shoulder, a tower, a shoulder and a street. Each step is two columns.
vec3 city(int row, int column, float top) {
    int stair = column / 2 % SEGMENTS, edge = (column + 1) / 2, seed = 5000 + row * 1000;
    int building = stair / 4, part = stair % 4;
    float turns = (float(edge) + 0.9 * chance(seed + edge % SEGMENTS) + float(row) * 1.7) / float(SEGMENTS);
    float tall = (0.3 + 0.7 * chance(seed + 200 + building)) * (0.45 + 0.8 * crags(float(building * 4) / float(SEGMENTS), 7, 90));
    float share = part == 1 ? 1.0 : part == 3 ? 0.2 : 0.3 + 0.55 * chance(seed + 300 + stair);
    float height = tall * share * u_skyline.z * (0.25 - 0.09 * float(row)) * top;

    float dark = 1.0 - smoothstep(0.15, 0.6, dot(u_sky.rgb, vec3(0.4, 0.6, 0.3)));
    v_colour = encode(mix(u_fog.rgb, u_ridges.rgb, min(0.15 + 0.3 * float(row) + height * (5.0 + 4.0 * float(row)), 1.0)));
    v_place = vec2(turns * TAU, height) * WINDOWS;
    v_light = vec4(vec3(1.0, 0.62, 0.25) * (0.06 + 0.5 * dark) * (0.55 + 0.45 * float(row)), 1.0);
    return toward(turns, height + FOOT);
}

// The gradient is too coarse to turn into fog just where the skyline stands.
vec3 haze(int column, float top) {
    v_colour = encode(u_fog.rgb);
    v_place = vec2(0.0);
    v_light = vec4(0.0);
    return toward(float(min(column, HAZE_SIDES)) / float(HAZE_SIDES), mix(-min(steepest_to_sky(u_ground.x), 0.14), 0.5 * FOOT, top));
}

void main() {
    int strip = gl_InstanceID - 1 + int(u_skyline.w), column = gl_VertexID >> 1, half_row = strip - RANGES;
    float top = float(gl_VertexID & 1);
    vec3 ray;
    if (gl_InstanceID == 0) ray = haze(column, top);
    else if (half_row < 0) ray = land(strip, column, top);
    else ray = city(half_row / 2, column + half_row % 2 * SEGMENTS, top);
    gl_Position = project_on_sky(ray);
}
#else
void main() {
    float share = v_place.y;
    if (v_light.w > 0.0) {
        vec2 window = floor(v_place);
        float luck = dot(window, vec2(0.1317, 0.3793));
        float pixel = u_flash_colour.w * WINDOWS;
        vec2 pane = clamp((vec2(0.3, 0.22) - abs(fract(v_place) - 0.5)) / pixel + 0.5, 0.0, 1.0);
        share = pane.x * pane.y * step(0.72, fract(fract(luck) * fract(luck * 1.7) * 41.0));
        share *= min(v_place.y * 0.2, 1.0) * clamp(2.0 - 2.0 * pixel, 0.0, 1.0);
    }
    o_colour = vec4(v_colour + v_light.rgb * share, 1.0);
}
#endif
