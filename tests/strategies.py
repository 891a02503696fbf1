"""Hypothesis strategies for feeding readers."""

import copy

from hypothesis import strategies as st

scalars = (
    st.none()
    | st.booleans()
    | st.integers(-3, 40)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
)
plain_data = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


def places(data):
    """Every (container, key) in some plain data."""
    keys = (
        list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    )
    for key in keys:
        yield data, key
        yield from places(data[key])


@st.composite
def damaged(draw, data):
    """`data` with one part dropped, replaced, or swapped for another of its own parts."""
    data = copy.deepcopy(data)
    spots = list(places(data))
    if not spots:
        return draw(plain_data)
    (container, key), (other, other_key) = (
        spots[draw(st.integers(0, len(spots) - 1))] for _ in range(2)
    )
    match draw(st.sampled_from(["drop", "replace", "borrow"])):
        case "drop":
            del container[key]
        case "replace":
            container[key] = draw(plain_data)
        case "borrow":
            container[key] = copy.deepcopy(other[other_key])
    return data
