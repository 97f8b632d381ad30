"""Hooks, timers and input."""

from typing import Annotated

from kickback.mods import limits
from kickback.mods.arguments import Id, WithPlayer, Words, between, calling, id_of, one_of
from kickback.mods.declaring import lua
from kickback.mods.face import Action
from kickback.mods.happenings import HOOKS
from kickback.mods.jobs import Callback, Hook, Job, Timer
from kickback.mods.script import Script
from kickback.sim.clock import TICK_RATE, ticks

Seconds = Annotated[float, between(0.0, 86_400.0)]
Task = Annotated[Callback, calling("fun()")]

_LONGEST_LABEL = 40


@lua("on")
def on(
    script: Script,
    hook: Annotated[str, one_of("hook", HOOKS)],
    handler: Annotated[Callback, calling("(fun(e: Happening))|(fun(seconds: number))")],
) -> Job:
    """Calls the handler each time that something happens."""
    return script.add_job(Hook(handler, hook))


@lua("after")
def after(script: Script, seconds: Seconds, task: Task) -> Job:
    """Calls it once, a tick from now at the soonest."""
    return script.add_job(Timer(task, script.world.tick + max(ticks(seconds), 1), 0))


@lua("every")
def every(script: Script, seconds: Seconds, task: Task) -> Job:
    """Calls it again and again, beginning that long from now."""
    period = max(ticks(seconds), 1)
    return script.add_job(Timer(task, script.world.tick + period, period))


@lua("Job:cancel")
def cancel(script: Script, job: Annotated[int, id_of(Job)]) -> None:
    """Ends a hook, a timer or a region, if it has not ended."""
    script.cancel(job)


@lua("action")
def action(
    script: Script,
    name: Id,
    *,
    label: Words = "",
    key: Words = "",
    pad: Words = "",
    press: WithPlayer | None = None,
    release: WithPlayer | None = None,
) -> None:
    """Adds a control, with the key and the pad's button that it would like. `{name}` in a text shows its key."""
    limits.allow(len({*script.actions, name}), limits.ACTIONS, "actions")
    script.release(*script.actions[name][1:] if name in script.actions else ())
    label = label[:_LONGEST_LABEL] or name.replace("_", " ").capitalize()
    script.actions[name] = Action(name, label, key[:_LONGEST_LABEL], pad[:_LONGEST_LABEL]), press, release


@lua("print")
def log(script: Script, line: Words) -> None:
    """script.lua joins its arguments, and describes it."""
    second = script.world.tick // TICK_RATE
    lines = script.printing[1] + 1 if script.printing[0] == second else 1
    script.printing = second, lines
    if lines <= limits.LINES_A_SECOND:
        script.scene.printed.append(line)
    elif lines == limits.LINES_A_SECOND + 1:
        script.scene.printed.append(f"({script.path.name} prints too fast: some lines are left out)")
