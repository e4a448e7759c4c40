"""Hypothesis strategies for testing the readers of users' files."""

from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@st.composite
def damaged(draw, sample):
    """A good file with a few stretches cut out, overwritten or repeated."""
    data = sample
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.integers(0, 8))
        patch = draw(st.binary(max_size=4) | st.just(data[start:end] * 2))
        data = data[:start] + patch + data[end:]
    return data


def jumbled(pieces):
    """Text made of a format's own pieces in any order, which gets further than random text."""
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=25).map("".join)
