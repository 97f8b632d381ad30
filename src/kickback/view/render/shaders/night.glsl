// For `lights.glsl`: a triangle for each star, brightest first, and ribbons for the aurora's curtains.

const float LEAST_STAR = 2.4; // Pixels in radius. A smaller one would flicker as it crossed them.

float star_size(int rank) {
    return 0.003 + 0.021 * inversesqrt(float(rank + 6));
}

float star_radius(int rank) {
    return max(star_size(rank), LEAST_STAR * u_flash_colour.w);
}

Blob star(int rank, int corner) {
    float turns = chance(rank * 4), height = chance(rank * 4 + 1), tint = chance(rank * 4 + 2);
    // Half of the faint ones crowd along a great arch.
    if (rank > 150 && (rank & 1) == 0) {
        height = 0.75 * sin(turns * 0.5 * TAU) + 0.2 * (height + tint - 1.0);
        turns = 0.5 * turns - 0.1;
    }
    float level = sqrt(1.0 - height * height);
    float twinkle = 1.0 + 0.2 * sin(u_eye.w * (0.9 + 1.4 * tint) + float(rank));
    float shown = clamp((u_night.z * float(STARS) - float(rank)) / 60.0, 0.0, 1.0) * sqrt(u_night.z);
    float power = (0.75 + 130.0 / float(rank + 30)) * twinkle * shown * star_size(rank) / star_radius(rank);
    vec3 colour = mix(vec3(0.6, 0.8, 1.0), vec3(1.0, 0.8, 0.65), tint * tint);
    vec2 place = 2.0 * spoke(float(corner) / 3.0);
    return Blob(toward(turns, height / level) * level, place, colour, 0.0, power * smoothstep(0.03, 0.3, height), SOFT, WHOLE);
}

Blob aurora(int triangle, int corner) {
    int number = triangle / (2 * CURTAIN_STEPS);
    ivec2 step_side = on_ribbon(triangle - number * 2 * CURTAIN_STEPS, corner);
    float curtain = float(number), along = float(step_side.x) / float(CURTAIN_STEPS), top = float(step_side.y);
    float time = u_eye.w, fold = along * 13.0 + curtain * 2.1 + time * 0.13, arch = 4.0 * along * (1.0 - along);
    float rays = 0.5 + 0.5 * sin(along * 130.0 + 2.2 * sin(along * 47.0 + curtain + time * 0.45));
    float foot = 0.12 + (0.14 + 0.09 * curtain) * arch + 0.045 * sin(fold) + 0.02 * sin(fold * 2.3 - time * 0.3);
    float tall = (0.2 + 0.15 * arch) * (0.7 + 0.4 * rays);
    vec3 ray = toward(curtain * 0.31 + (along - 0.5) * 0.42 + 0.014 * cos(fold), foot + top * tall);
    float power = u_night.w * min(arch * 1.6, 1.0) * (0.6 + 0.2 * cos(fold)) * (0.7 + 0.4 * rays);
    vec3 colour = mix(vec3(0.02, 1.0, 0.25), vec3(0.7, 0.05, 0.9), top);
    return Blob(ray, vec2(top, 0.0), colour, 0.5, power * GLOW, SOFT, vec3(10.0, 0.0, 0.0));
}
