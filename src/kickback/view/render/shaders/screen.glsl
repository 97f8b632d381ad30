// One triangle that covers the viewport, for the passes that follow the scene.
#ifdef VERTEX
out vec2 v_uv;

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
in vec2 v_uv;
layout(location = 0) out vec4 o_colour;
#endif
