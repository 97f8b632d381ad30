// A rigid body's record, as `prop_packing.py` writes it.
//   0: where it was a tick ago, and its radius     1: where it is, and when it was torn off
//   2: how it was turned a tick ago                3: how it is turned
//   4: its glow, and when it will have gone        5: its extent along each axis, and how clear it is
//   6: the plane of the floor under it; or for a vehicle's fitting, in w, 1 more than the vehicle's slot
#include "pooling.glsl"

struct Body {
    vec3 middle;
    vec4 turn;
    float radius;
    float size; // From 1, down to 0 as debris shrinks away.
    vec4 heat;  // What is left of debris's glow; w: as a share.
};

Body body_in(uint slot) {
    vec4 before = record_in(slot, 0), now = record_in(slot, 1);
    vec4 earlier_turn = record_in(slot, 2), turn = record_in(slot, 3);
    turn = normalize(mix(earlier_turn, dot(earlier_turn, turn) < 0.0 ? -turn : turn, u_forward.w));
    Body body = Body(mix(before.xyz, now.xyz, u_forward.w), turn, before.w, 1.0, vec4(0.0, 0.0, 0.0, 1.0));
#ifdef DEBRIS
    vec4 fate = record_in(slot, 4);
    float heat = clamp(1.0 - (u_eye.w - now.w) * 1.6, 0.0, 1.0);
    body.heat = vec4(fate.rgb * heat * heat * heat, heat);
    body.size = smoothstep(0.0, 0.6, fate.w - u_eye.w);
    body.size *= smoothstep(0.5, 1.8 + body.radius, distance(body.middle, u_eye.xyz)); // It must not blind.
#endif
    return body;
}
