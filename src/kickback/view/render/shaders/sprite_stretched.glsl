// The sprites that stretch along their vector, and turn about it to face the eye.
const float SPARK_SECONDS = 0.022; // Of its flight, each way from its middle.
const float WIDEST_NEEDLE = 0.05; // One metre out, or one that passed the eye would fill the picture.

// How near its line comes to the eye.
float clearance() {
    vec3 start = i_birth.xyz - u_eye.xyz, path = i_vector.xyz;
    return length(start + path * clamp(-dot(start, path) / max(dot(path, path), 1e-9), 0.0, 1.0));
}

// The share of a line from near the eye at which the eye sees it to be `seen` of the way along.
float foreshortened(float seen) {
    float near = distance(i_birth.xyz, u_eye.xyz), far = distance(i_birth.xyz + i_vector.xyz, u_eye.xyz);
    return seen * near / max(seen * near + (1.0 - seen) * far, 1e-4);
}

vec3 place_stretched(vec3 flown) {
    float shape = i_colour.w, done = progress(), end = corner().y * 0.5 + 0.5, thinnest = 1.3 * pixel();
    float power = peak(i_colour.rgb), cover = min(power, 1.0);
    vec3 hue = vivid(i_colour.rgb / max(cover, 1e-3), 1.3), along = i_vector.xyz, point = i_birth.xyz + along * end;
    v_rim = v_body = paint(hue, cover);
    v_core = paint(hue + min(power * 0.5, 2.5), cover);
    v_form = vec4(1.0, 1.0, 0.42, STREAK);
    v_turn = vec2(0.0);
    if (shape == SPARK) {
        along = (along / (1.0 + i_form.w * age()) - vec3(0.0, i_form.z * age(), 0.0)) * SPARK_SECONDS;
        point = flown + along * corner().y * (1.0 - done * done);
        thinnest = max(size() * 0.12 / u_up.w, 1.8 * pixel());
        v_form.z = 0.55 - done;
        v_turn.x = 0.5;
    } else if (shape == TRACER) { // Its tail chases its head.
        point = i_birth.xyz + along * max(end, foreshortened(done * done));
        thinnest = max(size() * 0.55 / u_up.w, 1.6 * pixel());
        v_form.z = 0.45 * (1.0 - done);
        v_turn.x = 0.3;
    } else if (shape == NEEDLE) {
        v_turn.x = -0.3;
        // Its quad is folded into a kite, which has half the pixels.
        v_corner.xy = corner().x == corner().y ? vec2(0.0, corner().y) : vec2(corner().x, v_turn.x);
        point = i_birth.xyz + along * mix(done, 1.0, v_corner.y * 0.5 + 0.5);
    } else if (shape == BEAM) {
        v_body = shine(i_colour.rgb * (1.0 - done * done));
        v_form.w = SOFT;
    } else if (shape == RAY) {
        thinnest = 1.8 * pixel() * (1.0 - done);
        v_form = vec4(0.0, 1.0, 0.25, STREAK);
    } else if (shape == ROPE) {
        thinnest = 2.4 * pixel();
        v_rim = paint(INK, 1.0);
        v_body = paint(i_colour.rgb * 0.2, 1.0);
        v_core = paint(i_colour.rgb, 1.0);
        v_form = vec4(0.0, 0.62, 0.62, STREAK);
        v_turn.y = 1.0;
    } else if (shape == TONGUE) {
        cover *= smoothstep(1.0, 5.0, distance(i_birth.xz, u_eye.xz));
        v_rim = paint(hue * vec3(1.0, 0.3, 0.3), 0.7 * cover);
        v_body = paint(hue * 1.4, 0.85 * cover);
        v_core = paint(hue * vec3(2.0, 4.5, 1.0) + 0.25, cover);
        v_form = vec4(1.0, fract(u_eye.w * 1.7 + hash(i_form.z)), 0.0, STREAK);
        v_turn = vec2(-0.999, 4.0);
    } else if (shape == LINK) {
        v_rim = paint(INK, 1.0);
        v_body = paint(i_colour.rgb * 0.4, 1.0);
        v_core = paint(i_colour.rgb, 1.0);
        v_form = vec4(i_form.z, 0.0, 0.0, STREAK);
        v_turn.y = 5.0;
    } else {
        // A column fades for an eye that is about to be inside it.
        cover *= min((1.0 - done) * 6.0, 1.0) * smoothstep(1.0, 4.0, distance(i_birth.xz, u_eye.xz));
        v_rim = paint(hue * hue, 0.75 * cover);
        v_body = paint(hue * 1.4 + 0.1, 0.9 * cover);
        v_core = paint(hue + power, cover);
        v_form = vec4(1.0, 1.0, 0.2 * (1.0 - done), STREAK);
        v_turn = vec2(-0.999, 2.0);
    }
    // Thinner near the eye, and never so thin far off that it would break up.
    vec3 offset = point - u_eye.xyz;
    float range = length(offset), width = max(size() * min(range * 0.6, 1.0), range * thinnest);
    if (shape == NEEDLE) width = min(width, clearance() * WIDEST_NEEDLE);
    v_corner *= width + 1e-6;
    return point + normalize(cross(along, offset) + 1e-6) * v_corner.x;
}
