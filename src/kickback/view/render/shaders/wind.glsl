// One wind moves every plant. Its gusts roll over the land in bands.
const vec2 DOWNWIND = vec2(0.87, -0.49);

// From 0 in a lull to 1.
float gust_at(vec2 place) {
    float along = dot(place, DOWNWIND), aside = dot(place, vec2(-DOWNWIND.y, DOWNWIND.x));
    float band = 0.5 + 0.5 * sin(along * 0.3 - u_eye.w * 1.5 + 1.6 * sin(aside * 0.13 + u_eye.w * 0.3));
    return band * band;
}

// How far the tip of a stem is moved, as a share of its sway. It quivers at its own `pace`.
vec2 blown(float gust, float luck, float pace) {
    float quiver = sin(u_eye.w * pace + luck * 40.0) * (0.12 + 0.2 * gust);
    return DOWNWIND * (gust + quiver) + vec2(-DOWNWIND.y, DOWNWIND.x) * quiver * (luck * 2.0 - 1.0);
}

uniform vec4 u_legs;  // The feet of whoever is nearest; w: how far from them stems give way
uniform vec4 u_wake;  // Where they were a moment ago.

// Which way a stem is pushed by legs, from 0 to 1 long. It rises again along their wake.
vec2 trodden(vec3 root) {
    vec3 track = u_wake.xyz - u_legs.xyz, offset = root - u_legs.xyz;
    float behind = clamp(dot(offset, track) / (dot(track, track) + 1e-4), 0.0, 1.0);
    offset -= track * behind;
    float push = (1.0 - smoothstep(0.35, 1.0, length(offset) / max(u_legs.w, 1e-3))) * (1.0 - behind * behind);
    return offset.xz * inversesqrt(dot(offset.xz, offset.xz) + 1e-4) * push;
}
