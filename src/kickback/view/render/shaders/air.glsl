// Motes in the air: a triangle each, and an instance for each kind. They keep their places in the world, which
// repeats every BOX metres; only those in the box before the eye are drawn.
#include "tone.glsl"
#include "common.glsl"
#include "paint.glsl"

VARYING vec2 v_corner;
flat VARYING vec4 v_colour;

#ifdef VERTEX
layout(location = 0) in vec4 i_colour; // w: opacity
layout(location = 1) in vec4 i_wind;   // w: the seconds that it is drawn out over
layout(location = 2) in vec4 i_motion; // size, sway, pace, flutter
layout(location = 3) in vec3 i_kind;   // glow, how many there are, which kind it is

// Multiples of these fill a cube evenly, however many are taken.
const vec3 SPREAD = vec3(0.8191725, 0.6710436, 0.5497005);
const float LARGEST = 0.012; // A radius, one metre out.

void main() {
    float number = float(gl_VertexID / 3), time = u_eye.w;
    vec3 luck = fract(number * vec3(0.7548777, 0.5698403, 0.3819660) * (number * 0.013 + 1.0));
    vec3 phase = (luck + time * i_motion.z * (0.6 + 0.8 * luck.yzx)) * TAU;
    vec3 wind = i_wind.xyz * (0.7 + 0.6 * luck.x);
    vec3 place = fract(number * SPREAD + i_kind.z * 0.37) * BOX + wind * time + sin(phase) * i_motion.y;
    vec3 ahead = u_forward.xyz * (0.4 * BOX);
    vec3 within = fract((place - u_eye.xyz - ahead) / BOX + 0.5) - 0.5;
    vec3 offset = ahead + within * BOX;

    float range = length(offset), radius = min(i_motion.x * (0.5 + luck.y), range * LARGEST);
    float width = max(radius, range * pixel() * 1.1);
    // It fades at the box's sides, near the eye, and by as much as it has been widened to fill a pixel.
    float shown = min((0.5 - peak(abs(within))) * 10.0, 1.0) * smoothstep(0.4, 1.2, range) * radius / width;
    float glint = 0.75 + 0.25 * sin(phase.x * 3.0);
    v_colour = paint(i_colour.rgb * (daylight() + i_kind.x) * glint, i_colour.w * shown);

    vec2 roll = heading(luck.z + time * i_motion.z);
    vec3 along = (u_right.xyz * roll.x + u_up.xyz * roll.y) * width;
    if (i_wind.w > 0.0) along = (wind + cos(phase) * i_motion.y * i_motion.z * TAU) * (0.5 * i_wind.w);
    vec3 across = normalize(cross(along, offset) + 1e-9) * width * (1.0 - i_motion.w * (0.55 + 0.3 * sin(phase.y * 4.0)));
    v_corner = heading(float(gl_VertexID % 3) / 3.0) * 2.0;
    gl_Position = number < i_kind.y ? project_offset(offset + across * v_corner.y + along * v_corner.x) : NOWHERE;
}
#else
void main() {
    o_colour = v_colour * clamp(2.5 - 2.5 * dot(v_corner, v_corner), 0.0, 1.0);
}
#endif
