// Looks up the light grid, whose layers lie side by side in one texture.
const vec2 GRID_SHEET = vec2(512.0);

vec3 grid_place(vec3 point) {
    return clamp((point - u_grid.xyz) * u_grid.w, vec3(0.0), u_grid_size.xyz - 1.0);
}

vec4 grid_layer(sampler2D grid, vec2 place, float layer) {
    float row = floor((layer + 0.5) / u_grid_size.w);
    vec2 corner = vec2(layer - row * u_grid_size.w, row) * u_grid_size.xz;
    return textureLod(grid, (corner + place + 0.5) / GRID_SHEET, 0.0);
}

vec4 grid_at(sampler2D grid, vec3 point) {
    vec3 place = grid_place(point);
    return mix(grid_layer(grid, place.xz, floor(place.y)), grid_layer(grid, place.xz, ceil(place.y)), fract(place.y));
}

// For half the cost, from the nearest layer alone.
vec4 grid_near(sampler2D grid, vec3 point) {
    vec3 place = grid_place(point);
    return grid_layer(grid, place.xz, floor(place.y + 0.5));
}
