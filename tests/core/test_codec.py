import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soria.core.codec import decode, encode
from soria.core.errors import InputError
from tests.strategies import plain_data


class Suit(Enum):
    RED = "red"


class Spot(NamedTuple):
    row: int
    col: int


@dataclass(frozen=True)
class Walk:
    to: Spot
    type: Literal["walk"] = "walk"


@dataclass(frozen=True)
class Rest:
    type: Literal["rest"] = "rest"


@dataclass(frozen=True)
class Sample:
    moves: tuple[Walk | Rest, ...]
    suit: Suit | None = None
    seats: frozenset[int] = frozenset()
    scores: Mapping[int, float] = field(default_factory=dict)


SAMPLE = Sample((Walk(Spot(1, 2)), Rest()), Suit.RED, frozenset({2, 0}), {3: 1.5})


def test_a_value_comes_back_from_json():
    assert decode(Sample, json.loads(json.dumps(encode(SAMPLE)))) == SAMPLE


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({}, "moves: this is missing"),
        ([], "expected an object with fields, found []"),
        ({"moves": [{"type": "fly"}]}, "moves[0].type: 'fly' is not one of: walk, rest"),
        ({"moves": [{"to": [1, 2]}]}, "moves[0].type: this is missing"),
        ({"moves": [{"type": "walk", "to": [1]}]}, "moves[0].to: expected 2 items, found 1"),
        ({"moves": [], "seats": [True]}, "seats[0]: expected a whole number, found True"),
        ({"moves": [], "suit": "blue"}, "suit: 'blue' is not one of: red"),
    ],
)
def test_bad_data_names_the_field(data, error):
    with pytest.raises(InputError) as caught:
        decode(Sample, data)
    assert str(caught.value) == error


def test_unknown_keys_are_ignored_unless_strict():
    assert decode(Sample, {"moves": [], "sute": 1}) == Sample(())
    with pytest.raises(InputError, match="sute: unknown field"):
        decode(Sample, {"moves": [], "sute": 1}, strict=True)


@given(st.sampled_from(["moves", "suit", "seats", "scores"]), plain_data)
def test_any_data_gives_a_value_or_our_error(name, data):
    try:
        assert isinstance(decode(Sample, {"moves": [], name: data}), Sample)
    except InputError as error:
        assert error.where[0] == name
