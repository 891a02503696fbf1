"""The app: routes events to the open screen, and gives the page to show."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, assert_never, cast

from htpy import Node

from soria.core.device import Device
from soria.core.events import events_of, read, written
from soria.core.language import Language, best_language, languages, speaking
from soria.course.exercise import Tally
from soria.learner.hand import Hand
from soria.learner.settings import Imposed, Settings, Volume
from soria.link.events import Beat, RoomChanged, WireEvent
from soria.link.room import Room
from soria.storage import first_release, hand, turns
from soria.storage.formats.device import BEFORE_UPGRADE, IMPOSED, SETTINGS, VOLUME
from soria.storage.profiles import Profiles
from soria.storage.store import Store
from soria.ui import events, gate, trouble
from soria.ui.linking import Linking
from soria.ui.parts import audio
from soria.ui.parts.hand import held_by
from soria.ui.parts.playing import played_by
from soria.ui.parts.regions import as_html
from soria.ui.routes import HOME, WORK_AREAS, Host, Route, Teacher, parse
from soria.ui.screen import Context, Screen
from soria.ui.year import calling


class Shell:
    screen: Screen
    state: Any
    context: Context

    def __init__(self, device: Device) -> None:
        self.device = device
        self.profiles = Profiles(device)
        self.storage = self.profiles.storage
        self.room = Room(device)
        self.linking = Linking(self.room, self.profiles)
        self.settings = Settings()
        self.volume = Volume()
        self.route: Route = HOME
        self._next_route: tuple[Route, bool] | None = None
        self._html = ""
        self._crashed = False
        self._is_grown_up = False
        self._is_upgraded = False
        self._has_hand = False
        self._imposed: Language | None = None

    @property
    def language(self) -> Language:
        """A record or a link from another site may name one that this site lacks."""
        for chosen in (self._imposed, self.settings.language):
            if chosen and chosen in languages():
                return chosen
        return best_language(self.device.languages)

    @property
    def store(self) -> Store:
        return self.context.store

    def open(self, address: str) -> str:
        """The page at `address`. The address bar is left with the part of it that made sense."""
        route = parse(address)
        if str(route) != address:
            self.device.show_route(str(route), replace=True)
        return self._page_after(lambda: self._start(route))

    def send(self, words: Sequence[object]) -> str:
        """The page after the event that `words` spell. It is the same object if nothing is new."""
        if (heard := read(WireEvent, words)) is None:
            return self._page_after(lambda: self._receive(words))
        if self.room.update(heard) | (heard == Beat() and self._beat()):
            return self._page_after(self._tell_of_the_room)
        self.room.flush()
        return self._html

    def _beat(self) -> bool:
        try:
            return not self._crashed and self.linking.beat(
                self.context, self.route, self.state, self._hand() == "asked"
            )
        except Exception as error:  # the child's own page is sound, and stays
            self.device.report(error)
            return False

    def _tell_of_the_room(self) -> None:
        self.linking.step(self.context, self.route)
        if self._next_route is None:
            self._receive(written(RoomChanged()))

    def _start(self, route: Route) -> None:
        self.route, self._crashed = route, False
        if not self._is_upgraded and first_release.is_on(self.storage.disk):
            from soria.storage.first_release.upgrade import upgrade

            upgrade(self.profiles)
        self._is_upgraded = True
        self.storage.in_use.clear()
        team = self.profiles.team()
        store = self.profiles.store(team.id)
        self.settings = self.profiles.settings(team)
        self._imposed = (self.profiles.tablet.load(IMPOSED) or Imposed()).language
        self.volume = self.profiles.tablet.load(VOLUME) or Volume()
        self._has_hand = route.area in WORK_AREAS and bool(self.profiles.school_class().id)
        self.screen = self._screen_at(route)
        self.context = Context(
            team,
            store,
            self.settings,
            self.profiles,
            self.device,
            self.room,
            self._ask_for,
            self._impose,
            self.linking.live,
        )
        with speaking(self.language):
            self.state = self.screen.start(route, self.context)

    def _screen_at(self, route: Route) -> Screen:
        if route == HOME:  # back at home, the tablet may be in a child's hands again
            self._is_grown_up = False
            self._impose(None)
        elif self._is_gated(route) and not self._is_grown_up:
            return gate
        return cast(Screen, import_module(f"soria.ui.{route.SCREEN}"))

    def _is_gated(self, route: Route) -> bool:
        """Hosting can hand out a class's records, so it takes a grown-up where there is a class."""
        hosts = isinstance(route, Host) and self.room.role != "host"
        return route.area in gate.AREAS or (
            hosts and bool(self.profiles.record.directory().class_ids)
        )

    def event_in(self, words: Sequence[object]) -> Any:
        """The door: what the page sent, as an event of the open screen. None if it has no such."""
        update = None if self._crashed else getattr(self.screen, "update", None)
        return update and read(events_of(update), words)

    def _receive(self, words: Sequence[object]) -> None:
        if own := read(events.ShellEvent, words):
            self._update(own)
        elif event := self.event_in(words):
            with speaking(self.language):
                self.state = self.screen.update(self.state, event, self.context)
            if isinstance(self.state, gate.Gate) and self.state.is_open:
                self._is_grown_up = True
                self._start(self.route)

    def _update(self, event: events.ShellEvent) -> None:
        match event:
            case events.SetLanguage(language):
                if language in languages():
                    self.settings = replace(self.settings, language=language)
                    self.store.save(SETTINGS, self.settings)
            case events.ChangedElsewhere(key):
                if key in self.storage.in_use:
                    self._start(self.route)
            case events.DismissNotice():
                self.storage.trouble = None
            case events.ExportSetAside():
                records = json.dumps(self.storage.records_set_aside(), indent=1)
                self.device.download("soria-set-aside.json", records, "application/json")
            case events.LeaveRoom():
                self.room.leave()
                self._ask_for(HOME, False)
            case events.SaveAgain():
                self.storage.make_room()
            case events.SaveOldCopy():
                from soria.storage.first_release.upgrade import backup_from_before

                if text := backup_from_before(self.profiles):
                    name, then = f"soria-{self.device.today()}-v1.json", events.DropOldCopy()
                    self.device.download(name, text, "application/json", then)
            case events.DropOldCopy(outcome):
                if outcome != "unsaved":
                    self.profiles.tablet.forget(BEFORE_UPGRADE)
            case events.MoveHand(is_up):
                hand.move(is_up, self.context)
            case events.TurnIsUp():
                pass
            case events.Retry():
                self._start(self.route)
            case events.StartAfresh():
                from soria.storage.folders import set_aside_work_in_hand  # it loads every format

                set_aside_work_in_hand(self.storage)
                self._start(self.route)
            case _:
                assert_never(event)

    def _ask_for(self, route: Route, replace: bool) -> None:
        self._next_route = route, replace

    def _impose(self, language: Language | None) -> None:
        if language is None:
            self.profiles.tablet.forget(IMPOSED)
        elif language != self._imposed:
            self.profiles.tablet.save(IMPOSED, Imposed(language))
        self._imposed = language

    def _page_after(self, action: Callable[[], None]) -> str:
        try:
            action()
            self._follow_routes()
            if self.room.role:
                self.linking.step(self.context, self.route)
                self._follow_routes()
                self.room.flush()
            self.storage.disk.flush()
            if not self._crashed:
                self._html = self._page()
                return self._html
        except Exception as error:  # a fault of ours must never freeze the page
            self.device.report(error)
            self._crashed, self._next_route, self._error = True, None, error
        with speaking(self.language):
            self._html = str(trouble.crash(self._error, self.route))
        return self._html

    def _follow_routes(self) -> None:
        while self._next_route:
            (route, in_place), self._next_route = self._next_route, None
            self.device.show_route(str(route), in_place)
            self._start(route)

    def _hand(self) -> Hand | None:
        if not self._has_hand:
            return None
        opened: Any = getattr(self.state, "opened", None)
        if not hasattr(opened, "task"):  # a game, or an exercise that is not recorded
            return hand.position(self.context, "", Tally())
        return hand.position(self.context, opened.task.key, opened.attempt.tally)

    def _page(self) -> str:
        team = None if self.route.area in gate.AREAS else self.context.team
        with speaking(self.language), played_by(team), held_by(self.context.team, self._hand()):
            terms = audio.terms(**vars(self.volume))
            shown = self.linking.curtain() or self.screen.view(self.state)
            return as_html((shown, terms, self._notices()))

    def _notices(self) -> Node:
        """The one that matters most, under the page."""
        route, storage, now = self.route, self.storage, self.device.now()
        offers = route in (HOME, Teacher()) and self.profiles.tablet.has(BEFORE_UPGRADE)
        today = None if route.area in gate.AREAS else turns.today(self.profiles)
        return [
            trouble.notices(storage.trouble, storage.disk.is_full, offers)
            or (today is not None and calling.call(today, route, now))
            or self.linking.notice(route),
            today is not None and calling.alarm(today, now),
        ]
