from functools import reduce
from random import Random

import pytest

from soria.core.errors import InputError
from soria.core.pieces import Pieces, cut

TEXT = "".join(map(str, range(900)))


@pytest.mark.parametrize("size", [1, 680, 681, 1360, 2590])
def test_pieces_join_in_any_order_with_repeats_and_strays(size):
    pieces = cut(TEXT[:size]) * 2
    Random(size).shuffle(pieces)
    assert reduce(Pieces.plus, [cut("x" * 999)[0], *pieces], Pieces()).whole == TEXT[:size]


@pytest.mark.parametrize(("old", "new"), [("899", "898"), (":4/4", ":5/4"), ("soria1", "soria2")])
def test_a_damaged_or_newer_piece_is_refused(old, new):
    *others, last = cut(TEXT)
    with pytest.raises(InputError):
        reduce(Pieces.plus, [*others, last.replace(old, new)], Pieces())
