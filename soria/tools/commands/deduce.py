"""`soria deduce`: the grid sheet that follows from a record of a game."""

import argparse
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from math import nextafter

from soria.core.codec import decode
from soria.core.language import listed, t
from soria.deduction import effort
from soria.deduction.explain import explain
from soria.deduction.names import card_in_sentence, card_label
from soria.deduction.odds import odds
from soria.deduction.record import Accusation, Event, Has, Hypothesis, Record, check_real_game
from soria.deduction.sheet import ConflictError, conflict, exact_sheet, rests_on_hand
from soria.deduction.techniques import Step
from soria.tools import questions

SIGNS = {"yes": "O", "no": "x", "maybe": "."}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    questions.add_arguments(parser)
    parser.add_argument("--explain", action="store_true", help=t("cli.deduce.explain"))
    parser.add_argument("--odds", action="store_true", help=t("cli.deduce.odds"))


def run(arguments: argparse.Namespace) -> int:
    return questions.answer(
        arguments,
        _read,
        partial(_for_programs, with_steps=arguments.explain, with_odds=arguments.odds),
        partial(_for_people, with_steps=arguments.explain, with_odds=arguments.odds),
    )


def _read(data: object) -> Record:
    record = decode(Record, data)
    check_real_game(record)
    return record


def _conflict(record: Record) -> tuple[int, ...] | None:
    """The sheet is tried first, as it is remembered: one hard search is not made twice."""
    try:
        exact_sheet(record)
    except ConflictError:
        return conflict(record)
    return None


@effort.at_most(effort.PROMPT, may_hurry=True)
def _for_programs(record: Record, with_steps: bool, with_odds: bool) -> object:
    if (events := _conflict(record)) is not None:
        return {"conflict": events}
    steps = {"steps": [_plain(step) for step in explain(record)]} if with_steps else {}
    return {
        "sheet": exact_sheet(record).rows,
        **steps,
        **(_plain_odds(record) if with_odds else {}),
    }


def _plain_odds(record: Record) -> dict[str, object]:
    def number(share: Fraction) -> float:
        """Rounding must not make a proof."""
        return 1.0 if share == 1 else min(float(share), nextafter(1, 0))

    found = odds(record)
    return {"deals": found.deals, "odds": {c: number(share) for c, share in found.shares.items()}}


def _plain(step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "events": step.events,
        "uses": step.uses,
        "marks": step.marks,
        "text": str(step.text),
        **({"chain": [_plain(inner) for inner in step.chain]} if step.chain else {}),
    }


@effort.at_most(effort.PROMPT, may_hurry=True)
def _for_people(record: Record, with_steps: bool, with_odds: bool) -> str:
    if (events := _conflict(record)) is not None:
        lines = [_impossible(record, events)]
        lines += [f"  [{index}] {_told(record, record.events[index])}" for index in events]
    else:
        lines = [*_table(record), "", t("deduce.key", **SIGNS), _verdict(record)]
        if with_odds:
            lines += ["", *_odds(record)]
        if with_steps and (steps := explain(record)):
            lines += ["", t("deduce.steps"), *_outline(steps, "  ")]
    return "\n".join(map(questions.printable, lines))


def _impossible(record: Record, events: tuple[int, ...]) -> str:
    if not events:
        return t("deduce.impossible-kind" if record.face_up else "deduce.impossible-hand")
    return t("deduce.conflict-mine" if rests_on_hand(record, events) else "deduce.conflict")


def _table(record: Record) -> Iterator[str]:
    rows, heads = exact_sheet(record).rows, [*record.players, t("deduce.envelope")]
    labels = {card: str(card_label(record, card)) for card in rows}
    width = max(map(len, labels.values()))
    yield "  ".join([" " * width, *(head or " " for head in heads)])
    for cards in record.categories.values():
        yield ""
        for card in cards:
            row = zip(rows[card], heads, strict=True)
            signs = (SIGNS[value].center(len(head)) for value, head in row)
            yield "  ".join([labels[card].ljust(width), *signs]).rstrip()


def _verdict(record: Record) -> str:
    sheet = exact_sheet(record)
    if not sheet.envelope:
        return t("deduce.unknown")
    cards = listed(card_in_sentence(record, card) for card in sheet.envelope)
    return t("deduce.solved" if sheet.solved else "deduce.partly", cards=cards)


def _odds(record: Record) -> Iterator[str]:
    found = odds(record)
    yield t("deduce.odds.counted", count=found.deals) if found.deals else t("deduce.odds.estimated")
    labels = {card: str(card_label(record, card)) for card, share in found.shares.items() if share}
    width = max(map(len, labels.values()))
    for cards in record.categories.values():
        yield ""
        for card in sorted(filter(labels.__contains__, cards), key=lambda c: -found.shares[c]):
            yield f"{labels[card].ljust(width)}  {_percentage(found.shares[card])}"


def _percentage(share: Fraction) -> str:
    if share == 1:
        return t("deduce.odds.proved")
    percent = round(100 * share)
    key = "under" if percent == 0 else "over" if percent == 100 else "percent"
    return t(f"deduce.odds.{key}", percent=percent)


def _outline(steps: Iterable[Step], indent: str) -> Iterator[str]:
    for step in steps:
        yield f"{indent}- {step.text} {list(step.events) or ''}".rstrip()
        yield from _outline(step.chain, indent + "    ")


def _told(record: Record, event: Event) -> str:
    if isinstance(event, Accusation):
        cards = listed(card_in_sentence(record, card) for card in event.cards)
        return t("deduce.accusation", who=record.players[event.seat], cards=cards)
    if not isinstance(event, Hypothesis):
        key = "deduce.has" if isinstance(event, Has) else "deduce.lacks"
        return t(key, who=record.players[event.seat], card=card_in_sentence(record, event.card))
    asker = record.players[event.asker]
    cards = listed(card_in_sentence(record, card) for card in event.cards)
    if event.refuter is None:
        return t("deduce.unanswered", asker=asker, cards=cards)
    card = t("deduce.a-card") if event.shown is None else card_in_sentence(record, event.shown)
    who = record.players[event.refuter]
    return t("deduce.answered", asker=asker, cards=cards, who=who, card=card)
