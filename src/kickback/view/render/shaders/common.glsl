// What every shader of the scene shares. `canvas.py` fills the block.
layout(std140) uniform Frame {
    vec4 u_eye;          // w: seconds
    vec4 u_right;        // w: 1 / half the picture's width, one metre out
    vec4 u_up;           // w: 1 / half its height
    vec4 u_forward;      // w: from 0, the tick before last, to 1, the last
    vec4 u_flash;        // w: 1 / radius squared
    vec4 u_flash_colour; // w: a pixel's size, one metre out
    vec4 u_snap;         // xy: the grid that vertices snap to, or 0
    vec4 u_shadow_x;
    vec4 u_shadow_y;
    vec4 u_shadow_z;
    vec4 u_whole_x;      // The coarse shadow map of a wide level.
    vec4 u_whole_y;
    vec4 u_whole_z;
    vec4 u_rigs_x;       // The map that rigs cast into. Its depth is the near map's.
    vec4 u_rigs_y;
    vec4 u_whole;        // x: its texel in metres; y: how far the near map serves, as a share of it;
                         // z: 1 if that is from its own middle, and 0 if from the eye
    vec4 u_sun;          // toward it; w: a shadow texel in metres
    vec4 u_sun_colour;   // w: a shadow texel as a share of the map
    vec4 u_sky_light;
    vec4 u_bounce;
    vec4 u_zenith;
    vec4 u_sky;
    vec4 u_horizon;
    vec4 u_ridges;
    vec4 u_fog;          // w: the distance that takes half
    vec4 u_grid;         // The light grid's first point; w: its points to the metre
    vec4 u_grid_size;    // w: its layers to a row of the texture
    vec4 u_more_flashes[6]; // Three more, each as `u_flash` and `u_flash_colour`
};

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
layout(location = 0) out vec4 o_colour;
#endif

const float TAU = 6.2831853;
const float NEAR = 0.1;

// There is no far plane.
vec4 project_offset(vec3 offset) {
    float depth = dot(offset, u_forward.xyz);
    return vec4(dot(offset, u_right.xyz) * u_right.w, dot(offset, u_up.xyz) * u_up.w, depth - 2.0 * NEAR, depth);
}

vec3 rig_shadow_place(vec3 point) {
    vec4 p = vec4(point, 1.0);
    return vec3(dot(u_rigs_x, p), dot(u_rigs_y, p), dot(u_shadow_z, p));
}

// What the shadows of moving things leave of the sun at a place on their map. They fade toward its edge.
float moving_sunshine(sampler2DShadow map, vec3 place) {
    vec2 from_middle = abs(place.xy - 0.5);
    return max(textureLod(map, place, 0.0), min(max(from_middle.x, from_middle.y) * 14.0 - 5.9, 1.0));
}

vec4 project(vec3 point) {
    return project_offset(point - u_eye.xyz);
}

// A snapped corner slides along its own face, so that what lies on that face is never buried in it.
vec4 project_corner(vec3 point, vec3 normal) {
#ifdef CASTS
    return vec4(rig_shadow_place(point) * 2.0 - 1.0, 1.0);
#endif
    vec3 offset = point - u_eye.xyz;
    vec4 place = project_offset(offset);
    if (u_snap.x == 0.0 || place.w < NEAR) return place;
    vec2 snapped = round(place.xy / (u_snap.xy * place.w)) * u_snap.xy;
    vec3 ray = u_forward.xyz + u_right.xyz * snapped.x / u_right.w + u_up.xyz * snapped.y / u_up.w;
    float depth = dot(offset, normal) / min(dot(ray, normal), -1e-6);
    // Seen edge on, it would have to slide too far.
    return abs(depth / place.w - 1.0) < 0.2 ? project_offset(ray * depth) : place;
}

// Behind everything but the sky's own colour.
vec4 project_on_sky(vec3 ray) {
    return project_offset(ray).xyww * vec4(1.0, 1.0, 0.999999, 1.0);
}

vec3 shadow_place(vec3 point) {
    vec4 p = vec4(point, 1.0);
    return vec3(dot(u_shadow_x, p), dot(u_shadow_y, p), dot(u_shadow_z, p));
}

vec3 whole_shadow_place(vec3 point) {
    vec4 p = vec4(point, 1.0);
    return vec3(dot(u_whole_x, p), dot(u_whole_y, p), dot(u_whole_z, p));
}

// Of a place on the near map. At 1 that gives out.
vec2 from_near_middle(vec3 place) {
    return (place.xy - mix(shadow_place(u_eye.xyz).xy, vec2(0.5), u_whole.z)) / u_whole.y;
}

// How much the coarse map counts there.
float coarse_share(vec2 from_middle) {
    return clamp(dot(from_middle, from_middle) * 2.5 - 1.5, 0.0, 1.0);
}

// Lifted off the surface, so that it does not shade itself.
vec3 shadow_lookup(vec3 point, vec3 normal) {
    return shadow_place(point + (normal * 1.6 + u_sun.xyz) * u_sun.w);
}

vec3 ambient(vec3 normal) {
    // Faces turned from the sun differ a little by direction, so that form reads in shade too.
    float side = 1.0 + 0.14 * dot(normal.xz, vec2(u_sun.z, -u_sun.x)) + 0.1 * dot(normal, u_sun.xyz);
    return mix(u_bounce.rgb, u_sky_light.rgb, normal.y * 0.35 + 0.65) * side;
}

// A low sun would leave floors dim, so grazing light counts for more than it should.
vec3 sunlight(vec3 normal) {
    float facing = max(dot(normal, u_sun.xyz), 0.0);
    return u_sun_colour.rgb * facing * 1.1 / (facing + 0.4);
}

vec4 flash_place(int flash) {
    return flash == 0 ? u_flash : u_more_flashes[max(flash * 2 - 2, 0)];
}

// A flash's light is the product of these two. The first is the same all over a flat face.
float flash_facing(int flash, vec3 point, vec3 normal) {
    float height = max(dot(flash_place(flash).xyz - point, normal), 0.0);
    return height / (height + 1.5);
}

vec3 flash_at(int flash, vec3 point) {
    vec3 offset = point - flash_place(flash).xyz;
    float fade = max(1.0 - dot(offset, offset) * flash_place(flash).w, 0.0);
    return (flash == 0 ? u_flash_colour : u_more_flashes[max(flash * 2 - 1, 0)]).rgb * fade * fade;
}

#ifdef FLASHES
// Of as many as the quality allows.
vec3 flashlight(vec3 point, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int flash = 0; flash < FLASHES; flash++) light += flash_at(flash, point) * flash_facing(flash, point, normal);
    return light;
}
#endif

// One of so many points that cover a disc evenly.
vec2 spiral(int tap, int taps, float turn) {
    float angle = float(tap) * 2.3999632;
    vec2 point = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
    return mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point;
}

float fog_share(float range) {
    float haze = max(range - 10.0, 0.0); // What is near stays clear.
    return haze / (haze + u_fog.w);
}

vec3 rotate(vec4 turn, vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

float hash(float seed) {
    return fract(sin(seed * 12.9898) * 43758.5453);
}

// The scene's alpha, which is 0 where OVERDRIVE must leave the colours alone.
#ifdef BLOOM
const float SPARED = 0.0;
#else
const float SPARED = 1.0;
#endif

// With bloom the scene holds linear light; without it, finished pixels.
vec3 encode(vec3 light) {
#ifdef BLOOM
    return light;
#else
    return tone_map(light);
#endif
}

// A dark veil hides less in linear light than in finished pixels. This makes the two look alike.
float veil(float cover) {
#ifdef BLOOM
    return cover * (2.0 - cover);
#else
    return cover;
#endif
}
