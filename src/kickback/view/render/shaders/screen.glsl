// One triangle that covers the viewport, from (0, 0) to (1, 1) within it.
vec2 screen_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0;
}
