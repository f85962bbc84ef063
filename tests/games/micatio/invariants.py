"""What holds after every move. The contract suite calls `check`."""


def check(components, state):
    assert all(hidden in (None, *range(components.fingers)) for hidden in state.hidden)
    assert None in state.hidden
