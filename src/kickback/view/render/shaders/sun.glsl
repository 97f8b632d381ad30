// The sun's disc, cut by bands that widen toward its foot.
#include "tone.glsl"
#include "common.glsl"

VARYING vec2 v_corner;

#ifdef VERTEX
const float RADIUS = 0.15;

void main() {
    v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 across = normalize(cross(u_sun.xyz, vec3(1e-4, 1.0, 0.0)));
    vec3 ray = u_sun.xyz + (across * v_corner.x + cross(across, u_sun.xyz) * v_corner.y) * RADIUS;
    gl_Position = project_on_sky(ray);
}
#else
void main() {
    float down = -v_corner.y;
    float band = clamp((abs(fract(down * 4.5) - 0.5) * 2.0 - (down + 0.05) * 0.6) * 9.0, 0.0, 1.0);
    float disc = clamp((1.0 - length(v_corner)) * 60.0, 0.0, 1.0) * (down < 0.0 ? 1.0 : band);
    vec3 colour = mix(u_sun_colour.rgb * 1.3 + vec3(0.3, 0.3, 0.0), u_horizon.rgb * vec3(1.9, 1.0, 0.8), down * 0.5 + 0.5);
    o_colour = vec4(encode(colour), 1.0) * disc;
}
#endif
