"""The events of the teacher's pages, with a union for each page that takes several."""

from collections.abc import Mapping
from typing import Literal

from soria.classroom.marks import Verdict
from soria.core.device import DownloadOutcome
from soria.core.events import Event
from soria.core.language import Language
from soria.ui.events import Close, Download, OpenFile, Scan, Scanned
from soria.ui.pupils.events import AddPupil, TypeName

CatalogueTab = Literal["deduction", "programming", "practice", "own", "games"]
PuzzleCount = Literal[1, 3, 5, 10]


class OpenTab(Event, name="shelf"):
    tab: CatalogueTab


class ListExercises(Event, name="exercises"):
    #: Empty to close the list.
    chapter: str


class SetCount(Event, name="count"):
    count: PuzzleCount


class SetGameOption(Event, name="set"):
    game: Literal["soria", "objectif"]
    option: str
    value: str | int | bool | None


class ToggleItem(Event, name="toggle"):
    #: The item's fields in order, as `item_from` reads them.
    values: tuple[object, ...]


class ClearItems(Event, name="clear"): ...


class ShowHeld(Event, name="held"):
    is_open: bool


class Withdraw(Event):
    assignment_id: str


CatalogueEvent = OpenTab | ListExercises | SetCount | SetGameOption
AssignEvent = CatalogueEvent | ToggleItem | ClearItems | ShowHeld | Withdraw


class GiveHere(Event, name="here"): ...


class ToggleHints(Event, name="hints"): ...


class ImposeLanguage(Event, name="language"):
    language: Language | None


class GiveToEveryone(Event, name="everyone"): ...


GiveEvent = GiveHere | ToggleHints | ImposeLanguage | GiveToEveryone


class Downloaded(Event, name="saved"):
    name: str
    outcome: DownloadOutcome = "unsaved"


class Restore(Event): ...


class BringBack(Event):
    """Restores, with those who have been erased since."""


BackupEvent = Download | Downloaded | OpenFile | Restore | BringBack | Close


class OpenPupil(Event, name="pupil"):
    pupil_id: str


class Save(Event, name="keep"): ...


class Erase(Event): ...


class EraseAll(Event): ...


class EraseOthers(Event): ...


class Confirm(Event): ...


class MovePupil(Event, name="move"):
    class_id: str


class AskWhichTwin(Event, name="merge"): ...


class PickTwin(Event, name="twin"):
    pupil_id: str


PupilChange = Save | MovePupil | Confirm
PupilQuestion = OpenPupil | AddPupil | AskWhichTwin | PickTwin | Erase | EraseAll | EraseOthers
ClassListEvent = PupilChange | PupilQuestion | TypeName | Close

Removal = Literal["here", "everywhere"]


class ShowClass(Event):
    class_id: str


class OpenClass(Event):
    class_id: str


class MoveUp(Event): ...


class Archive(Event):
    is_archived: bool


class AskToRemove(Event, name="remove"):
    how: Removal


ClassChange = Save | Archive | Confirm
ClassesEvent = ClassChange | ShowClass | OpenClass | MoveUp | AskToRemove | TypeName | Close


class Paste(Event):
    text: str = ""


class AnswerQuestion(Event, name="answer"):
    topic: str
    answer: str


class AskAgain(Event): ...


ImportEvent = Paste | OpenFile | AnswerQuestion | AskAgain | TypeName | Save


class ShowFamily(Event, name="family"):
    family: str


class GroupOn(Event):
    skill: str


class GiveToGroups(Event):
    skill: str


class CompareWith(Event, name="compare"):
    #: Among the days on offer.
    index: int


class MinutePassed(Event, name="minute"): ...


class DownloadCsv(Event, name="csv"): ...


ResultsEvent = (
    Scan
    | Scanned
    | OpenFile
    | Close
    | ShowFamily
    | OpenPupil
    | GroupOn
    | GiveToGroups
    | CompareWith
    | MinutePassed
    | DownloadCsv
)


class MarkQuestion(Event, name="mark"):
    pupil_id: str
    index: int
    verdict: Verdict


class SetAbsent(Event, name="absent"):
    pupil_id: str
    is_absent: bool


MarksEvent = MarkQuestion | SetAbsent | Save | Confirm | Close


class Checked(Event):
    found: Mapping[str, str]


SetupEvent = Checked | Download | Scan | Scanned | Close


class Join(Event): ...


class SwitchSound(Event, name="switch"):
    name: Literal["sounds", "voice"]
    is_on: bool


class SwitchOwnMarks(Event, name="own-marks"):
    is_on: bool
