// For `lights.glsl`. Fans make the sun, the moon and its night side; triangles mark its face; a ribbon is its corona.

// Each is a middle, a radius, and how much it darkens; less than 0 is a bright crater.
const vec4 MARKS[20] = vec4[20](
    vec4(-0.33, 0.45, 0.34, 0.4), vec4(-0.6, 0.12, 0.33, 0.34), vec4(-0.52, -0.2, 0.22, 0.3), vec4(-0.24, -0.32, 0.2, 0.3),
    vec4(0.18, 0.44, 0.24, 0.42), vec4(0.4, 0.17, 0.27, 0.4), vec4(0.62, -0.1, 0.19, 0.34), vec4(0.42, -0.24, 0.12, 0.3),
    vec4(0.73, 0.37, 0.14, 0.45), vec4(-0.08, 0.2, 0.17, 0.24), vec4(-0.3, 0.05, 0.24, 0.18), vec4(0.0, 0.78, 0.15, 0.22),
    vec4(0.08, -0.64, 0.15, 0.36), vec4(0.1, -0.66, 0.115, -0.7), vec4(-0.42, -0.64, 0.1, 0.36), vec4(-0.405, -0.655, 0.07, -0.6),
    vec4(0.52, -0.58, 0.1, 0.32), vec4(0.535, -0.595, 0.07, -0.5), vec4(-0.38, 0.15, 0.055, -0.8), vec4(0.1, -0.16, 0.07, 0.3));

// Broad streamers that swell and fade, and fine rays that run both ways round them. In radii.
float streamer(float turns) {
    float broad = mix(crags(turns, 11, 300), crags(turns, 9, 400), 0.5 + 0.4 * sin(u_eye.w * 0.4 + turns * TAU));
    float fine = crags(turns + u_eye.w * 0.004, 47, 500) * crags(turns - u_eye.w * 0.005, 61, 600);
    return 0.3 + 1.25 * broad * broad + fine;
}

Blob of_orbs(int triangle, int corner) {
    int moon = triangle - DISC_SIDES, mark = moon - DISC_SIDES, night = mark - MARKS.length(), ray = night - DISC_SIDES;
    vec4 orb = moon < 0 ? u_sun_disc : u_moon;
    float outward = float(corner > 0), eclipse = u_moon_colour.w, size = 1.0;
    vec2 place = spoke(float(triangle + corner) / float(DISC_SIDES)) * outward * 1.04, offset = place;
    Blob blob = Blob(vec3(0.0), place, vec3(0.0), 1.0, 1.0, vec2(0.7 * orb.w / u_flash_colour.w, 0.0), WHOLE);
    vec3 dust = u_moon_colour.rgb;

    if (moon < 0) {
        blob.light = mix(u_sun_foot.rgb * 1.6, u_sun_top.rgb * 2.5, clamp(place.y * 0.5 + 0.5, 0.0, 1.0));
        blob.style.y = u_sun_top.w;
    } else if (mark < 0) {
        blob.light = mix(dust * 1.45, dust * (0.45 + 0.4 * dust), outward);
        blob.place *= 1.0 + 1.0 / max(blob.style.x, 1.0); // Or it would show round its night side.
    } else if (night < 0) {
        vec4 spot = MARKS[clamp(mark, 0, MARKS.length() - 1)];
        blob.place = 2.0 * spoke(float(corner) / 3.0);
        offset = spot.xy + (blob.place - 0.55 * spot.xy * dot(blob.place, spot.xy)) * spot.z; // Flatter at the limb.
        blob.light = spot.w < 0.0 ? dust * 1.4 : dust * dust * 0.08;
        blob.power = abs(spot.w) * (spot.w < 0.0 ? 1.0 : veil(0.4) * 1.9);
        blob.style.x = min(blob.style.x * spot.z, spot.z > 0.16 ? 3.0 : 6.0);
    } else if (ray < 0) {
        blob.cut = vec3(-u_night.xy * 5.0, 0.9 - max(u_night.y, 0.0));
        size = float(u_night.y < 0.999);
    } else if (ray < CORONA_SIDES * 4) {
        // Long streamers, and then a short white ring.
        ivec2 step_side = on_ribbon(ray, corner);
        float turns = float(step_side.x % CORONA_SIDES) / float(CORONA_SIDES), side = float(step_side.y);
        bool ring = ray >= CORONA_SIDES * 2;
        offset = spoke(turns) * (0.98 + side * (ring ? 0.2 : streamer(turns)));
        vec3 inner_edge = vec3(blob.style.x * (ring ? 0.2 : 0.8), 0.0, 0.0);
        blob = Blob(vec3(0.0), vec2(side, 0.0), ring ? dust + 1.2 : dust * (2.0 - 1.4 * side), 0.6, 1.0, SOFT, inner_edge);
    } else {
        // The last bead of the sun.
        place = 2.0 * spoke(float(corner) / 3.0);
        offset = vec2(0.72) + 0.34 * place;
        blob = Blob(vec3(0.0), place, dust * 3.0 + 3.0, 0.0, 1.0, SOFT, WHOLE);
    }

    vec3 across = normalize(cross(orb.xyz, vec3(1e-4, 1.0, 0.0)));
    blob.ray = orb.xyz + (across * offset.x + cross(across, orb.xyz) * offset.y) * orb.w * size;
    // The sky is in front of the moon, and so even its night side is no darker.
    vec3 sky = sky_colour(normalize(blob.ray));
    if (ray >= 0) blob.power = eclipse * eclipse * eclipse * GLOW;
    else if (night >= 0) blob.light = mix(sky + dust * 0.008, u_zenith.rgb * 0.12, eclipse);
    else if (moon >= 0) blob.light += sky * 0.45;
    return blob;
}
