"""How hard the tests try. `--hypothesis-profile long` tries over thirty times harder than `make test`."""

from hypothesis import settings


def effort(percent):
    """A share of the profile's number of examples."""
    return settings(max_examples=settings().max_examples * percent // 100)


def is_long():
    return settings.get_current_profile_name() == "long"


def may_cut_short(request):
    return not (is_long() or request.node.get_closest_marker("no_shortcuts"))
