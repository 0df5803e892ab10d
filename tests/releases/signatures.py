"""Signatures as plain lists, and whether one still takes every call that another took."""

from importlib import import_module
from inspect import Parameter, isclass, isfunction, signature, unwrap

_PASSED = {
    Parameter.POSITIONAL_ONLY: "by position",
    Parameter.POSITIONAL_OR_KEYWORD: "either way",
    Parameter.KEYWORD_ONLY: "by keyword",
    Parameter.VAR_POSITIONAL: "*",
    Parameter.VAR_KEYWORD: "**",
}
_POSITIONAL = ("by position", "either way")
_VARIADIC = ("*", "**")


def parameters_of(function):
    """Each is its name, how it is passed, and whether it is required."""
    described = []
    for each in signature(function).parameters.values():
        passed = _PASSED[each.kind]
        described.append([each.name, passed, each.default is each.empty and passed not in _VARIADIC])
    return described


def imported(dotted_name):
    module, _, name = dotted_name.rpartition(".")
    return getattr(import_module(module), name)


def signatures_of(names):
    """From the content of a names.json. It lists no parameters for a cached function, though it has some."""
    found = {}
    for module, members in names.items():
        for name, listed in members.items():
            value = imported(f"{module}.{name}")
            if listed is not None or (not isclass(value) and isfunction(unwrap(value))):
                found[f"{module}.{name}"] = parameters_of(value)
    return found


def breaks(released, today):
    """Why a call that suited the released parameters might not suit today's."""
    passed_today = {name: passed for name, passed, _ in today}
    for name, passed, _ in released:
        if passed in _VARIADIC:
            if passed not in passed_today.values():
                yield f"{passed}{name} is gone"
        elif name not in passed_today:
            yield f"{name} is gone"
        elif passed_today[name] not in (passed, "either way"):
            yield f"{name} can no longer be passed {passed}"

    # A new parameter may stand among those passed by keyword, but never before a positional one.
    named = [name for name, passed, _ in released if passed not in _VARIADIC and name in passed_today]
    positional = [name for name, passed, _ in released if passed in _POSITIONAL and name in passed_today]
    order = list(passed_today)
    if order[: len(positional)] != positional or [name for name in order if name in named] != named:
        yield f"the order is now {', '.join(order)}"

    was_required = {name for name, _, required in released if required}
    for name, _, required in today:
        if required and name not in was_required:
            yield f"{name} is now required"


def broken_calls(released, today):
    """Both map names to parameters."""
    gone = [f"{name} is gone" for name in released if name not in today]
    kept = [name for name in released if name in today]
    return gone + [f"{name}: {why}" for name in kept for why in breaks(released[name], today[name])]
