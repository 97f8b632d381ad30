// A birth record, as `sprites.py` writes it.
#ifdef VERTEX
layout(location = 0) in vec4 i_birth;  // where and when
layout(location = 1) in vec4 i_vector; // w: its life in seconds, or negative if it lasts
layout(location = 2) in vec4 i_colour; // w: shape
layout(location = 3) in vec4 i_form;   // size at first and at last, gravity, drag

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

float age() {
    return max(u_eye.w - i_birth.w, 0.0);
}

float progress() {
    return max(age() / i_vector.w, 0.0);
}

float size() {
    float left = 1.0 - progress();
    return mix(i_form.y, i_form.x, left * left);
}
#endif

// Light added to what is behind, which is then dimmed by `cover`.
vec4 blended(vec3 light, float cover) {
#ifdef BLOOM
    return vec4(light, cover);
#else
    return vec4(light * inversesqrt(light * light + 0.5), cover);
#endif
}
