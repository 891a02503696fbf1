"""Replays a run of any kind, `length` moments long: go, pause, step either way, change speed."""

from dataclasses import dataclass, replace

from htpy import Element, Node, div, span
from htpy import button as plain_button

from soria.core.language import t
from soria.ui.objectif.board import STEP_MS
from soria.ui.parts.controls import button
from soria.ui.parts.events import after, on_tap
from soria.ui.parts.pictures import picture
from soria.ui.screen import Event

#: Each speed's picture, and the time between two moments.
SPEEDS = (("turtle", 2 * STEP_MS), ("car-side", STEP_MS), ("rabbit", STEP_MS // 3))


@dataclass(frozen=True)
class Playback:
    #: How many moments have been shown.
    at: int = 0
    playing: bool = False
    speed: int = 1

    @property
    def style(self) -> str:
        """For an element around the board, so that the car keeps pace."""
        return f"--step:{SPEEDS[self.speed][1] * 0.9:.0f}ms"

    def rewound(self, *, playing: bool = False) -> "Playback":
        return replace(self, at=0, playing=playing)

    def is_over(self, length: int) -> bool:
        """The last moment has been shown, and the car has had the time to make it."""
        return self.at >= length and not self.playing


def update(playback: Playback, event: Event, length: int) -> Playback:
    """For the events that begin with "play"."""
    at = playback.at
    match event[1:]:
        case ("go",):
            return replace(playback, at=at if at < length else 0, playing=True)
        case ("pause",):
            return replace(playback, playing=False)
        case ("tick",) if playback.playing:
            return replace(playback, at=min(at + 1, length), playing=at < length)
        case ("step",):
            return replace(playback, at=min(at + 1, length), playing=False)
        case ("back",):
            return replace(playback, at=max(at - 1, 0), playing=False)
        case ("speed",):
            return replace(playback, speed=(playback.speed + 1) % len(SPEEDS))
    return playback


def timer(playback: Playback) -> Node:
    """Keeps it playing. `controls` includes it."""
    wait = SPEEDS[playback.speed][1] if playback.at else STEP_MS // 3
    return playback.playing and after(wait, ("play", "tick"), skippable=True)


def controls(playback: Playback, length: int | None, *, disabled: bool = False) -> list[Node]:
    """For a bench's actions. `length` is None while nothing has been run."""
    go = (
        button(t("driving.play.pause"), ("play", "pause"), icon="pause", look="primary")
        if playback.playing
        else button(
            t("driving.play.go"), ("play", "go"), icon="play", look="primary", disabled=disabled
        )
    )
    return [timer(playback), stepper(playback, length, disabled=disabled), go]


def stepper(playback: Playback, length: int | None, *, disabled: bool = False) -> Element:
    def step(name: str, icon: str, is_off: bool) -> Node:
        label = t(f"driving.play.{name}")
        return button(label, ("play", name), icon=icon, bare=True, disabled=disabled or is_off)

    speed = plain_button(
        ".button.plain.bare.playback-speed",
        on_tap(("play", "speed")),
        type="button",
        aria_label=t(f"driving.play.speed-{playback.speed}"),
    )[picture(SPEEDS[playback.speed][0]), span(aria_hidden="true")["›" * (playback.speed + 1)]]
    return div(".playback", role="group", aria_label=t("driving.play.controls"))[
        step("back", "step-back", playback.at == 0),
        step("step", "step-forward", length is not None and playback.at >= length),
        speed,
    ]
