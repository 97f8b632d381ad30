// Where a level's vertex has gone: a chunk is shifted, and a fixture turned as well.
#ifdef VERTEX
#ifdef FIXTURES
uniform highp sampler2D u_poses; // Where its origin is; w: yaw
layout(location = 5) in float a_fixture;

vec4 pose() {
    int number = int(a_fixture);
    return texelFetch(u_poses, ivec2(number & 63, number >> 6), 0);
}

vec3 turned(vec3 v) {
    float sine = sin(pose().w), cosine = cos(pose().w);
    return vec3(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

vec3 placed(vec3 point) {
    return turned(point) + pose().xyz;
}
#else
uniform vec4 u_offset;

vec3 turned(vec3 v) {
    return v;
}

vec3 placed(vec3 point) {
    return point + u_offset.xyz;
}
#endif
#endif
