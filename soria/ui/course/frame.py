"""The page around an exercise: the same places for the same things, in every kind."""

from dataclasses import dataclass, field

from htpy import Element, Node, details, div, span, summary

from soria.classroom.pupils import Pupil
from soria.core.events import Event
from soria.core.language import t
from soria.course.attempt import Misses
from soria.course.events import AskHint, AskToStartAgain, KeepWork, StartAgain
from soria.course.exercise import Exercise, Tally, Words
from soria.course.shortfall import shortfall
from soria.ui import routes
from soria.ui.course import offer
from soria.ui.parts.audio import heard
from soria.ui.parts.confirming import ask_to_destroy
from soria.ui.parts.controls import button
from soria.ui.parts.page import Colour, page, speech, stars
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import SLOT, apart, region, skeleton
from soria.ui.parts.text import marked_up

COLOURS: dict[str, Colour] = {"deduction": "violet", "programming": "blue"}


@dataclass(frozen=True)
class Surroundings:
    """What the screen that holds the exercise gives: a chapter, endless practice, an assignment."""

    title: str
    course: str
    back: routes.Route
    #: The button that leads on, once the exercise is solved.
    onward: Node
    tools: Node = None
    #: A dialog of that screen's own.
    over: Node = None
    #: This page's own address, if a child who is stuck may leave it for an easier exercise.
    here: routes.Route | None = None
    #: That exercise's address, where it is not the usual one.
    easier: routes.Route | None = None
    #: The button that leaves this exercise for later.
    later: Node = None
    #: Where another device is the judge: this button replaces those that check or run an answer.
    hand_in: Node = None
    #: In a solo check the first answer is the only one, and `onward` follows it, right or wrong.
    is_check: bool = False


@dataclass(frozen=True)
class Frame:
    exercise: Exercise
    tally: Tally
    around: Surroundings
    #: False in a challenge, and where the teacher allows no help.
    may_hint: bool
    #: In a group, whose turn it is.
    turn: Pupil | None = None
    #: Whether to start again.
    is_asking: bool = False
    misses: Misses = field(default_factory=Misses)

    @property
    def withholds_reason(self) -> bool:
        """It has been given already, and waits behind the offer's "Why?"."""
        return self._steps_in and self.misses.is_repeated

    @property
    def _steps_in(self) -> bool:
        return self.misses.latest is not None and self.misses.count >= offer.FIRST

    def hint_button(self) -> Node:
        return self.may_hint and button(t("lesson.hint"), AskHint(), icon="bulb", look="help")

    def page(
        self,
        *,
        stage: Node,
        side: Node = None,
        feedback: Node = None,
        reply: Node = None,
        actions: Node = None,
        tray: Node = None,
        say: Words | Node = None,
        aside: Node = None,
        over: Node = None,
        look: str = "",
        again: Event | None = None,
    ) -> Node:
        """`stage` is the board or the sheet, and `tray` a strip along the bottom.

        Beside the stage (above and below it, in portrait) come the guide, `side`, `feedback` and
        `actions`; the last two give way to the stars once solved. `say` replaces the instruction,
        and `aside` is a picture next to it. `look` is a CSS class, for a kind to move things.
        `reply` is feedback that covers the instruction, so that there is one thing to read.
        A kind gives its own `again` to ask in its own words before it sends `StartAgain`.
        """
        solved = self.tally.solved
        words = (self.exercise.then or t("lesson.solved")) if solved else (say or self.exercise.say)
        said = marked_up(str(words)) if isinstance(words, Words) else words
        parts = (
            _guide(
                _speech(self._whose_turn(), said, mood="happy" if solved else "", aside=aside),
                reply and not solved and not self.withholds_reason and _covering(reply),
            ),
            _stage(stage),
            _side(side),
            _foot(self._outcome(feedback, actions, again)),
            tray and apart(_tray().fill(tray)),
        )
        return page(
            self.around.title,
            _exercise(self.exercise.id, look).fill(parts),
            name="lesson",
            colour=COLOURS[self.around.course],
            back=self.around.back,
            tools=self.around.tools,
            over=self.around.over
            or (ask_to_wipe(t("lesson.again"), StartAgain()) if self.is_asking else over),
        )

    def _outcome(self, feedback: Node, actions: Node, again: Event | None) -> Node:
        if self.around.is_check and (self.tally.solved or self.tally.mistakes):
            return self._answered(feedback)
        if self.tally.solved:
            return self._success(again)
        return feedback, self._steps_in and self._offer(), _actions(actions)

    def _offer(self) -> Element:
        return offer.offer(self.misses, self.may_hint, self.around.easier, self.around.later)

    def _whose_turn(self) -> Node:
        if self.turn is None or self.tally.solved:
            return None
        return span(".turn-badge")[picture(self.turn.animal), t("pupils.your-turn", name=self.turn)]

    def _answered(self, reason: Node) -> Node:
        solved = self.tally.solved
        words = span[t("solo.right" if solved else "solo.wrong")]
        row = div("#answered.exercise-actions", heard("success") if solved else {})
        return [not solved and reason, row[words, self.around.onward]]

    def _success(self, again: Event | None) -> Element:
        again = again or (AskToStartAgain() if self.exercise.IS_LONG_WORK else StartAgain())
        tip = shortfall(self.tally, self.exercise.role)
        return div("#success.success", heard("success"))[
            stars(self.tally.stars(self.exercise.role)),
            div(".exercise-actions")[
                button(t("lesson.again"), again, icon="restart", bare=True),
                self.around.onward,
            ],
            tip is not None and div(".success-tip")[str(tip)],
        ]


def ask_to_wipe(title: str, confirm: Event) -> Element:
    """Before finished work is erased, to be done again. The way out sends `KeepWork`."""
    return ask_to_destroy(
        title,
        speech(t("lesson.wipe.ask"), mood="thinking"),
        keep=button(t("lesson.wipe.no"), KeepWork(), look="primary"),
        destroy=t("lesson.wipe.yes"),
        confirm=confirm,
        close=KeepWork(),
    )


_speech = region()(speech)


@skeleton()
def _exercise(name: str, look: str) -> Element:
    return div(id=f"exercise-{name}", class_=["exercise", look])[SLOT]


@region(name="exercise-stage")
def _stage(content: Node) -> Node:
    return content


@region()
def _guide(*content: Node) -> Element:
    """Not sent apart, so that even the same reply again closes the `details`."""
    return div(".exercise-guide")[content]


@region(name="exercise-side")
def _side(content: Node) -> Node:
    return content


@region(name="exercise-foot")
def _foot(content: Node) -> Node:
    return content


@region()
def _actions(content: Node) -> Element:
    return div("#actions.exercise-actions")[content]


@skeleton()
def _tray() -> Element:
    return div("#exercise-tray.exercise-tray.panel")[SLOT]


def _covering(reply: Node) -> Element:
    """The browser alone opens the `details`, and the next reply closes it."""
    reread = summary(".button.bare", aria_label=t("lesson.reread"))[picture("guide")]
    return div(".exercise-reply")[reply, details[reread]]
