"""Seeded records of made-up games, for tests and benchmarks."""

from random import Random

from soria.deduction.record import Has, Hypothesis, Lacks, Record
from soria.mystery.deck import DECK


def deck_of(*sizes):
    return {
        f"kind{kind}": tuple(f"{'abcdef'[kind]}{number}" for number in range(size))
        for kind, size in enumerate(sizes)
    }


def play(random, deck=DECK, seats=4, onlooker=False, turns=30, notes=0.0):
    """A record of random hypotheses, honestly answered; `notes` is the share of other events."""
    envelope = [random.choice(cards) for cards in deck.values()]
    dealt = [card for cards in deck.values() for card in cards if card not in envelope]
    random.shuffle(dealt)
    hands = [dealt[seat::seats] for seat in range(seats)]
    me = None if onlooker else random.randrange(seats)
    events = []
    for turn in range(turns):
        asker, cards = turn % seats, tuple(random.choice(cards) for cards in deck.values())
        if random.random() < notes:
            card = random.choice(cards)
            events.append((Has if card in hands[asker] else Lacks)(asker, card))
            continue
        order = [(asker + step) % seats for step in range(1, seats)]
        refuter = next((seat for seat in order if set(cards) & set(hands[seat])), None)
        shown = None
        if refuter is not None and me in (asker, refuter):
            shown = random.choice([card for card in cards if card in hands[refuter]])
        events.append(Hypothesis(asker, cards, refuter, shown))
    return Record(
        categories=deck,
        players=tuple(f"P{seat}" for seat in range(seats)),
        hand_sizes=tuple(map(len, hands)),
        me=me,
        hand=() if onlooker else tuple(hands[me]),
        events=tuple(events),
    )


def any_game(seed):
    """Any deck, 3 to 6 players, either view, at any point of the game."""
    random = Random(seed)
    odd = deck_of(*(random.randint(2, 7) for _ in range(random.randint(1, 4))))
    deck = random.choice([DECK, deck_of(6, 6, 9), deck_of(4, 4, 4), odd])
    turns = random.randint(0, 2 * sum(map(len, deck.values())))
    onlooker, notes = random.random() < 0.5, random.choice([0, 0, 0.2])
    return play(random, deck, random.randint(3, 6), onlooker, turns, notes)


def tangle(random, deck, seats, answers, honest=True):
    """An onlooker's worst case: nobody ever passes, and no card is ever seen."""
    start = play(random, deck, seats, onlooker=True, turns=0)
    dealt = [card for cards in deck.values() for card in random.sample(cards, len(cards) - 1)]
    random.shuffle(dealt)
    events = []
    while len(events) < answers:
        seat, cards = len(events) % seats, tuple(random.choice(cards) for cards in deck.values())
        if not honest or set(cards) & set(dealt[seat::seats]):
            events.append(Hypothesis((seat - 1) % seats, cards, seat))
    return start.then(*events)
