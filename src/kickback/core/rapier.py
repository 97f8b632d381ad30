"""`Engine` on Rapier's own binding. Importing it fails where that has no wheel."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Final, final

from librt.strings import BytesWriter, write_f32_le, write_i32_le
from mypy_extensions import i32, mypyc_attr

from kickback.core.quat import Quat
from kickback.core.rigid import (
    GRAVITY,
    JOINTED,
    Blueprint,
    Collider,
    Limits,
    NoEngineError,
    Socket,
    ground_triangles,
)
from kickback.core.vec import Vec3

rapier: Final[Any] = import_module("rapier3d")  # By name, so that this compiles where it is absent.

_BUILDERS: Final = {
    "fixed": rapier.RigidBody.fixed,
    "driven": rapier.RigidBody.kinematic_position_based,
    "free": rapier.RigidBody.dynamic,
    "upright": rapier.RigidBody.dynamic,
}
_SHAPES: Final = {
    "ball": rapier.Collider.ball,
    "box": rapier.Collider.cuboid,
    "cylinder": rapier.Collider.cylinder,
    "capsule": rapier.Collider.capsule,
}
_AXES: Final = ["ANG_X", "ANG_Y", "ANG_Z"]


@final
@mypyc_attr(serializable=True)
class Rapier:
    def __init__(self) -> None:
        self._adopt(rapier.PhysicsWorld(gravity=(0.0, -GRAVITY, 0.0)), {})

    def __getstate__(self) -> tuple[bytes, dict[int, tuple[int, int]]]:
        handles = {body: (handle.index, handle.generation) for body, handle in self._handles.items()}
        return self._world.snapshot(), handles

    def __setstate__(self, state: tuple[bytes, dict[int, tuple[int, int]]]) -> None:
        handles = {body: rapier.RigidBodyHandle(*parts) for body, parts in state[1].items()}
        self._adopt(rapier.PhysicsWorld.restore(state[0]), handles)

    def add(
        self, body: int, blueprint: Blueprint, position: Vec3, rotation: Quat, velocity: Vec3, spin: Vec3
    ) -> None:
        builder = _BUILDERS[blueprint.motion](
            position=(position.triple(), rotation.quadruple()),
            linvel=velocity.triple(),
            angvel=spin.triple(),
            angular_damping=blueprint.spin_drag,
            ccd_enabled=blueprint.swift,
        )
        if blueprint.motion == "upright":
            builder = builder.gravity_scale(0.0).locked_axes(rapier.LockedAxes.ROTATION_LOCKED)
        if blueprint.jointed:
            builder = _steadied(builder)
        colliders = [_collider(each, blueprint) for each in blueprint.colliders]
        self._know(body, self._world.add_body(builder, colliders))

    def remove(self, body: int) -> None:
        handle = self._handles.pop(body)
        del self._views[body], self._by_index[handle.index]
        self._world.remove_body(handle)

    def join(self, first: int, first_socket: Socket, second: int, socket: Socket, limits: Limits) -> None:
        locked = rapier.JointAxesMask.LIN_AXES
        ranges = list(zip(_AXES, limits.low, limits.high, strict=True))
        for axis, low, high in ranges:
            if low == high:
                locked |= getattr(rapier.JointAxesMask, axis)
        joint = rapier.GenericJointBuilder(locked).contacts_enabled(False)
        for axis, low, high in ranges:
            if low != high:
                joint = joint.limits(getattr(rapier.JointAxis, axis), low, high)
        joint = joint.local_frame1(_isometry(first_socket)).local_frame2(_isometry(socket))
        self._world.impulse_joints.insert(self._handles[first], self._handles[second], joint.build())

    def drive(self, body: int, position: Vec3, rotation: Quat) -> None:
        self._views[body].set_next_kinematic_position((position.triple(), rotation.quadruple()))

    def put(self, body: int, position: Vec3, rotation: Quat) -> None:
        self._views[body].position = (position.triple(), rotation.quadruple())

    def push(self, body: int, impulse: Vec3, twist: Vec3, wakes: bool) -> None:
        view = self._views[body]
        if wakes or not view.is_sleeping:  # A sleeper would keep the speed until it woke.
            view.apply_impulse(impulse.triple(), wakes)
            view.apply_torque_impulse(twist.triple(), wakes)

    def set_velocity(self, body: int, velocity: Vec3, spin: Vec3) -> None:
        view = self._views[body]
        view.linvel, view.angvel = velocity.triple(), spin.triple()

    def set_layers(self, body: int, layer: int, meets: int) -> None:
        for handle in self._views[body].colliders:
            self._world.colliders[handle].collision_groups = _groups(layer, meets)

    def step(self) -> bytes:
        self._events.clear()
        self._world.step()
        out = BytesWriter()
        for handle in self._world.active_bodies():
            body, view = self._by_index[handle.index]
            position: tuple[float, float, float] = view.translation.to_tuple()
            rotation: tuple[float, float, float, float] = view.rotation.to_tuple()
            write_i32_le(out, i32(body))
            write_f32_le(out, position[0])
            write_f32_le(out, position[1])
            write_f32_le(out, position[2])
            write_f32_le(out, rotation[0])
            write_f32_le(out, rotation[1])
            write_f32_le(out, rotation[2])
            write_f32_le(out, rotation[3])
        return out.getvalue()

    def contacts(self) -> bytes:
        out, colliders = BytesWriter(), self._world.colliders
        for event in self._events.drain_contact_force_events():
            for handle in (event.collider1, event.collider2):
                write_i32_le(out, i32(self._by_index[colliders[handle].parent.index][0]))
            write_f32_le(out, event.total_force_magnitude)
            for part in event.max_force_direction:
                write_f32_le(out, part)
        return out.getvalue()

    def counts(self) -> tuple[int, int, int]:
        return len(self._world.rigid_bodies), len(self._world.colliders), len(self._world.impulse_joints)

    def _adopt(self, world: Any, handles: dict[int, Any]) -> None:
        self._world: Any = world
        self._events: Any = rapier.ChannelEventCollector()
        world.event_handler = self._events
        world.set_num_threads(1)  # Results then repeat.
        self._handles: dict[int, Any] = {}
        self._views: dict[int, Any] = {}
        self._by_index: dict[int, tuple[int, Any]] = {}
        for body, handle in handles.items():
            self._know(body, handle)

    def _know(self, body: int, handle: Any) -> None:
        view = self._world.rigid_bodies[handle]
        self._handles[body], self._views[body], self._by_index[handle.index] = handle, view, (body, view)


def _steadied(builder: Any) -> Any:
    inertia = rapier.MassProperties(principal_inertia=(JOINTED.inertia,) * 3)
    builder = builder.additional_solver_iterations(JOINTED.substeps).additional_pgs_iterations(JOINTED.passes)
    return builder.additional_mass_properties(inertia).soft_ccd_prediction(JOINTED.foresight)


def _collider(collider: Collider, blueprint: Blueprint) -> Any:
    builder = _shape(collider).mass(blueprint.mass / len(blueprint.colliders)).friction(blueprint.friction)
    builder = builder.restitution(blueprint.bounce).restitution_combine_rule(
        rapier.CoefficientCombineRule.MAX
    )
    if blueprint.reports:
        builder = builder.active_events(rapier.ActiveEvents.CONTACT_FORCE_EVENTS)
        builder = builder.contact_force_event_threshold(blueprint.reports)
    return builder.collision_groups(_groups(blueprint.layer, blueprint.meets))


def _shape(collider: Collider) -> Any:
    numbers = collider.numbers
    if collider.kind in _SHAPES:
        return _SHAPES[collider.kind](*numbers)
    corners = [numbers[at : at + 3] for at in range(0, len(numbers), 3)]
    if collider.kind == "hull":
        try:
            return rapier.Collider.convex_hull(corners)
        except rapier.MeshConversionError:
            x, y, z = corners[0]
            raise NoEngineError(
                f"a solid at {x:.0f}, {y:.0f}, {z:.0f} is too thin for bodies to meet"
            ) from None
    return rapier.Collider.trimesh(
        corners, ground_triangles(collider), rapier.TriMeshFlags.FIX_INTERNAL_EDGES
    )


def _groups(layer: int, meets: int) -> Any:
    return rapier.InteractionGroups(rapier.Group(layer), rapier.Group(meets))


def _isometry(socket: Socket) -> Any:
    return rapier.Isometry3(socket.position.triple(), socket.rotation.quadruple())
