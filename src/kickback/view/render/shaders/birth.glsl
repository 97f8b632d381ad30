// A birth record, as `sprites.py` writes it.
#ifdef VERTEX
layout(location = 0) in vec4 i_birth;  // where and when
layout(location = 1) in vec4 i_vector; // w: its life in seconds, or negative if it lasts
layout(location = 2) in vec4 i_colour; // w: shape
layout(location = 3) in vec4 i_form;   // size at first and at last, gravity, drag

float age() {
    return max(u_eye.w - i_birth.w, 0.0);
}

float progress() {
    return max(age() / i_vector.w, 0.0);
}

// It changes fastest at first.
float size() {
    float left = 1.0 - progress();
    return mix(i_form.y, i_form.x, left * left * left);
}

// From 0 to 1, and the same for all its life.
float luck() {
    return fract(dot(i_birth, vec4(3.17, 5.31, 7.13, 9.7)) + dot(i_vector.xyz, vec3(11.3, 6.7, 4.9)));
}

vec2 corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#endif
