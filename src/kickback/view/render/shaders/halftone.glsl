// The rim of OVERDRIVE: gold that burns in from the picture's edge, as a printer's dots.
uniform vec4 u_overdrive; // x: how much of it; y: seconds

const vec3 FLAME = vec3(1.0, 0.42, 0.08);
const vec3 GOLD = vec3(1.0, 0.84, 0.22);
const float DOTS = 44.0; // Rows of them, up the picture.

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

// Ready to blend. `place` runs from 0 to 1 across a picture of `size` pixels.
vec4 halftone(vec2 place, vec2 size) {
    vec2 spot = (place - 0.5) * vec2(size.x / size.y, 1.0), rim = (place - 0.5) * 2.0;
    rim *= rim;
    float tongues = zigzag(spot.y * 3.1 + spot.x * 2.3 - u_overdrive.y * 0.7) + zigzag(spot.x * 3.7 - spot.y * 1.9 + u_overdrive.y * 0.5);
    float heat = (length(rim) + tongues * 0.07 - mix(1.6, 0.8, u_overdrive.x)) * 1.5;
    vec2 cell = fract(vec2(spot.x + spot.y, spot.x - spot.y) * (DOTS * 0.7)) - 0.5;
    float ink = clamp((heat - length(cell)) * size.y / DOTS + 0.5 * min(heat * 8.0, 1.0), 0.0, 1.0);
    return vec4(mix(FLAME, GOLD, min(heat * 1.8, 1.0)), 1.0) * ink;
}
