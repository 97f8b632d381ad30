// The page's side of app/hosts/web_rigid.py: worlds of Rapier's bodies. core/rigid.py says what each order means.

import { LATER_PACKS } from "./manifest.js";
import { compileWasm, Downloads, importScript } from "./packs.js";

const WORDS_A_POSE = 8;
const WORDS_A_CONTACT = 6;

let R = null; // Rapier, once it has come.
let coming = null;
let share = 0; // Of the download.
let fault = "it has not been asked for";

/** The title does not need it. After a failure, the next call tries again. */
export function fetchRapier() {
  const { rapier, rapier_glue } = LATER_PACKS;
  const downloads = new Downloads({ rapier, rapier_glue }, (now) => (share = now));
  return (coming ??= Promise.all([
    downloads.fetch(rapier_glue, importScript),
    downloads.fetch(rapier, compileWasm),
  ])
    .then(async ([glue, module]) => {
      await glue.init(module); // The build changes it to take one.
      R = glue;
    })
    .catch((error) => {
      [fault, coming] = [error.message, null];
    }));
}

export function lendEngine(pyodide) {
  pyodide.registerJsModule("kickback_rigid", {
    share: () => (coming && !R ? share : undefined),
    fault: () => (R ? "" : (void fetchRapier(), fault)),
    open: (gravity) => new Engine(new R.World(vector([0, -gravity, 0])), []),
    restore: (snapshot, handles) => new Engine(R.World.restoreSnapshot(snapshot), JSON.parse(handles)),
  });
}

class Engine {
  #world;
  #events = new R.EventQueue(true);
  #bodies = new Map(); // By id.

  constructor(world, handles) {
    this.#world = world;
    for (const [id, ...halves] of handles) {
      this.#know(id, world.getRigidBody(new Float64Array(Uint32Array.from(halves).buffer)[0]));
    }
  }

  /** Each of the JSON's lists is the name of a method below, and its arguments. */
  obey(orders) {
    for (const [name, ...values] of JSON.parse(orders)) this[name](...values);
  }

  add(id, blueprint, position, rotation, velocity, spin) {
    const kinds = { fixed: R.RigidBodyType.Fixed, driven: R.RigidBodyType.KinematicPositionBased };
    const body = this.#world.createRigidBody(
      new R.RigidBodyDesc(kinds[blueprint.motion] ?? R.RigidBodyType.Dynamic)
        .setTranslation(...position)
        .setRotation(quaternion(rotation))
        .setLinvel(...velocity)
        .setAngvel(vector(spin))
        .setAngularDamping(blueprint.spin_drag)
        .setCcdEnabled(blueprint.swift),
    );
    if (blueprint.motion === "upright") {
      body.setGravityScale(0, false);
      body.lockRotations(true, false);
    }
    for (const collider of blueprint.colliders) this.#world.createCollider(colliderOf(collider, blueprint), body);
    this.#know(id, body);
  }

  steady(id, [substeps, passes, inertia, foresight]) {
    const body = this.#bodies.get(id);
    body.setAdditionalSolverIterations(substeps);
    body.setAdditionalPgsIterations(passes);
    body.setAdditionalMassProperties(0, vector([0, 0, 0]), vector([inertia, inertia, inertia]), quaternion([0, 0, 0, 1]), true);
    body.setSoftCcdPrediction(foresight);
  }

  remove(id) {
    this.#world.removeRigidBody(this.#bodies.get(id));
    this.#bodies.delete(id);
  }

  join(first, firstSocket, second, socket, [lows, highs]) {
    const { LinX, LinY, LinZ, AngX } = R.JointAxesMask;
    const locked = lows.reduce((mask, low, axis) => mask | (low === highs[axis] && AngX << axis), LinX | LinY | LinZ);
    const data = R.JointData.generic(vector(firstSocket[0]), vector(socket[0]), vector([1, 0, 0]), locked);
    const joint = this.#world.createImpulseJoint(data, this.#bodies.get(first), this.#bodies.get(second), true);
    joint.setFrameX1(quaternion(firstSocket[1]));
    joint.setFrameX2(quaternion(socket[1]));
    joint.setContactsEnabled(false);
    // Only the raw set can limit a joint that has several free axes.
    lows.forEach((low, axis) => {
      if (low === highs[axis]) return;
      this.#world.impulseJoints.raw.jointSetLimits(joint.handle, R.JointAxis.AngX + axis, low, highs[axis]);
    });
  }

  drive(id, position, rotation) {
    this.#bodies.get(id).setNextKinematicTranslation(vector(position));
    this.#bodies.get(id).setNextKinematicRotation(quaternion(rotation));
  }

  put(id, position, rotation) {
    this.#bodies.get(id).setTranslation(vector(position), true);
    this.#bodies.get(id).setRotation(quaternion(rotation), true);
  }

  push(id, impulse, twist, wakes) {
    const body = this.#bodies.get(id);
    if (!wakes && body.isSleeping()) return;
    body.applyImpulse(vector(impulse), wakes);
    body.applyTorqueImpulse(vector(twist), wakes);
  }

  setVelocity(id, velocity, spin) {
    this.#bodies.get(id).setLinvel(vector(velocity), true);
    this.#bodies.get(id).setAngvel(vector(spin), true);
  }

  setLayers(id, layer, meets) {
    const body = this.#bodies.get(id);
    for (let each = 0; each < body.numColliders(); each++) body.collider(each).setCollisionGroups(groups(layer, meets));
  }

  step() {
    this.#world.step(this.#events);
    const awake = [];
    this.#world.forEachActiveRigidBody((body) => awake.push(body));
    const [position, rotation] = [vector([0, 0, 0]), quaternion([0, 0, 0, 1])];
    return packed(awake, WORDS_A_POSE, 1, (body) => {
      const [at, turn] = [body.translation(position), body.rotation(rotation)];
      return [body.userData, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w];
    });
  }

  contacts() {
    const contacts = [];
    const idOf = (collider) => this.#world.getCollider(collider).parent().userData;
    this.#events.drainContactForceEvents((event) => {
      const { x, y, z } = event.maxForceDirection();
      contacts.push([idOf(event.collider1()), idOf(event.collider2()), event.totalForceMagnitude(), x, y, z]);
    });
    return packed(contacts, WORDS_A_CONTACT, 2, (contact) => contact);
  }

  counts() {
    return [this.#world.bodies.len(), this.#world.colliders.len(), this.#world.impulseJoints.len()];
  }

  snapshot() {
    return this.#world.takeSnapshot();
  }

  /** A handle is an index and a generation in the bits of a float. */
  handles() {
    const halves = (handle) => new Uint32Array(Float64Array.of(handle).buffer);
    return JSON.stringify([...this.#bodies].map(([id, body]) => [id, ...halves(body.handle)]));
  }

  free() {
    this.#events.free();
    this.#world.free();
  }

  #know(id, body) {
    body.userData = id;
    this.#bodies.set(id, body);
  }
}

function shapeOf([kind, numbers, triangles]) {
  if (kind === "hull") return R.ColliderDesc.convexHull(Float32Array.from(numbers));
  if (kind !== "ground" && kind !== "mesh") return R.ColliderDesc[kind === "box" ? "cuboid" : kind](...numbers);
  return R.ColliderDesc.trimesh(Float32Array.from(numbers), Uint32Array.from(triangles.flat()), R.TriMeshFlags.FIX_INTERNAL_EDGES);
}

function colliderOf(collider, blueprint) {
  return shapeOf(collider)
    .setMass(blueprint.mass / blueprint.colliders.length)
    .setFriction(blueprint.friction)
    .setRestitution(blueprint.bounce)
    .setRestitutionCombineRule(R.CoefficientCombineRule.Max)
    .setActiveEvents(blueprint.reports ? R.ActiveEvents.CONTACT_FORCE_EVENTS : R.ActiveEvents.NONE)
    .setContactForceEventThreshold(blueprint.reports)
    .setCollisionGroups(groups(blueprint.layer, blueprint.meets));
}

/** Records of so many words, of which the first are integers and the rest floats. */
function packed(items, words, integers, numbersOf) {
  const floats = new Float32Array(items.length * words);
  const wholes = new Int32Array(floats.buffer);
  items.forEach((item, index) => {
    numbersOf(item).forEach((number, word) => ((word < integers ? wholes : floats)[index * words + word] = number));
  });
  return new Uint8Array(floats.buffer);
}

const vector = ([x, y, z]) => ({ x, y, z });
const quaternion = ([x, y, z, w]) => ({ x, y, z, w });
const groups = (layer, meets) => (layer << 16) | meets;
