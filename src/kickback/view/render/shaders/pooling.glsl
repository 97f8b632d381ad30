// For draws whose indices each name a record and a vertex, both of which are read from textures.
uniform highp sampler2D u_records;

uint own_slot() {
    return uint(gl_VertexID) / uint(MOST_VERTICES);
}

vec4 record_in(uint slot, int which) {
#ifdef RECORDS_A_ROW // Of four texels each, where there are more than a texture may have rows.
    return texelFetch(u_records, ivec2(int(slot % uint(RECORDS_A_ROW)) * 4 + which, slot / uint(RECORDS_A_ROW)), 0);
#else
    return texelFetch(u_records, ivec2(which, slot), 0);
#endif
}

vec4 record(int which) {
    return record_in(own_slot(), which);
}

// Each vertex has so many `texels`.
ivec2 vertex_place(int texels) {
    uint vertex = uint(gl_VertexID & (MOST_VERTICES - 1)), across = uint(VERTICES_A_ROW);
    return ivec2(int(vertex % across) * texels, vertex / across);
}

vec3 three_bytes(float number) {
    return vec3((ivec3(int(number)) >> ivec3(0, 8, 16)) & 255);
}
