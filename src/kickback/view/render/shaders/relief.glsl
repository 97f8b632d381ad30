// A level's surface at its finest: its texture's relief, under the sun, the sky, lamps and flashes.
uniform sampler2DArray u_relief;
uniform sampler2D u_leanings; // Which way along the face its lamplight comes from.

const float SHEET_METRES = 4.0;
const float RELIEF_METRES = 0.128;

// The highlight of a light that comes from `toward`.
float glint(vec3 normal, vec3 to_eye, vec3 toward, float gloss) {
    float sharpness = exp2(3.0 + 4.5 * gloss);
    return pow(max(dot(normal, normalize(toward + to_eye)), 0.0), sharpness) * gloss * (0.12 + sharpness * 0.006);
}

vec3 surface_colour() {
    vec3 to_eye = normalize(u_eye.xyz - v_point);
    mat3 face = mat3(v_across, cross(v_normal, v_across), v_normal);
    vec3 seen = to_eye * face;
    float height = (texture(u_relief, vec3(v_uv, v_layer)).b - 0.5) * RELIEF_METRES;
    vec3 uv = vec3(v_uv + seen.xy * height / (SHEET_METRES * (max(seen.z, 0.0) + 0.6)), v_layer);
    vec4 finish = texture(u_surfaces, uv);
    vec2 slope = texture(u_relief, uv).rg * 2.0 - 1.0;
    vec3 normal = face * normalize(vec3(-slope, 1.0));
    float gloss = finish.a;

    vec4 baked = texture(u_lightmap, v_lightmap);
    float open = openness(baked);
    // The sky lights what tilts up, so that relief reads in shade too.
    vec3 tilt = normal - v_normal;
    vec3 light = v_ambient.rgb * open * (1.0 + 0.75 * tilt.y + 0.5 * dot(tilt, u_sun.xyz));

    float shone = min(dot(v_normal, u_sun.xyz) * 12.0, 1.0);
    shone = shone > 0.0 ? shone * sunshine(v_point, v_normal) * (0.55 + 0.45 * open) : 0.0;
    float paint = 1.0 - min(v_ambient.w, 1.0);
    light += sunlight(normal) * shone * paint * (1.0 + 0.4 * dot(tilt, u_sun.xyz));
    vec3 shine = u_sun_colour.rgb * shone * glint(normal, to_eye, u_sun.xyz, gloss);

    vec3 lamplight = baked.rgb * baked.rgb * 2.0;
    vec3 to_lamp = face * normalize(vec3(texture(u_leanings, v_lightmap).rg * 2.0 - 1.0, 0.6));
    light += lamplight * max(1.0 + 1.6 * dot(tilt, to_lamp), 0.0);
    shine += lamplight * glint(normal, to_eye, to_lamp, gloss * 0.75);

    for (int flash = 0; flash < FLASHES; flash++) {
        vec3 arriving = flash_at(flash, v_point), toward = normalize(flash_place(flash).xyz - v_point);
        arriving *= flash_facing(flash, v_point, v_normal);
        light += arriving * max(1.0 + 1.8 * dot(tilt, toward), 0.0);
        shine += arriving * glint(normal, to_eye, toward, gloss);
    }

    // What is polished mirrors the sky at a glance.
    float glance = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    vec3 heavens = mix(u_horizon.rgb, u_sky.rgb, clamp(reflect(-to_eye, normal).y * 3.0, 0.0, 1.0));
    shine += heavens * pow(glance, 4.0) * gloss * gloss * open * open * 0.45;
    vec3 albedo = v_albedo * finish.rgb * 2.0;
    return albedo * (light + v_ambient.w) + shine * mix(vec3(1.0), albedo * 2.0, 0.5);
}
