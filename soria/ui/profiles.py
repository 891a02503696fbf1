"""Where each profile's records are kept, so that they never mix."""

from soria.classroom.pupils import ROLL, TEAM, Pupil, Roll, Team, members_of
from soria.classroom.school_class import CLASS, SchoolClass
from soria.course.progress import PROGRESS, Progress
from soria.ui.store import Storage, Store

_PROFILES = "profile"


class Profiles:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        #: The records that belong to the tablet, and to no pupil.
        self.tablet = Store(storage, "tablet")

    def roll(self) -> Roll:
        return self.tablet.load(ROLL) or Roll()

    def school_class(self) -> SchoolClass:
        """It has no pupils until a list has been read or scanned here."""
        return self.tablet.load(CLASS) or SchoolClass()

    def keep_class(self, school_class: SchoolClass) -> None:
        self.tablet.save(CLASS, school_class)
        self.enrol(*school_class.pupils)

    def team(self) -> Team:
        """Stored apart from the roll, so that starting costs the same with 300 profiles."""
        return self.tablet.load(TEAM) or Team()

    def seat(self, team: Team) -> None:
        self.tablet.save(TEAM, team)

    def store(self, team_id: str) -> Store:
        return Store(self._storage, f"{_PROFILES}/{team_id}")

    def progress(self, team_id: str) -> Progress:
        return self.store(team_id).load(PROGRESS) or Progress()

    def team_ids(self) -> list[str]:
        """Every pupil and group that has a record here."""
        return sorted({name.partition("/")[0] for name in self._storage.names_under(_PROFILES)})

    def enrol(self, *pupils: Pupil) -> None:
        """Adds them, or gives them their new name and animal."""
        roll = self.roll().including(pupils)
        self.tablet.save(ROLL, roll)
        self.seat(Team(tuple(roll.find(each.id) or each for each in self.team().pupils)))

    def erase(self, pupil_id: str) -> None:
        """With all their records. Their groups' work stays with the other members."""
        for team_id in self.team_ids():
            if members_of(team_id) == [pupil_id]:
                self._storage.erase_under(f"{_PROFILES}/{team_id}")
        roll = self.roll().without(pupil_id)
        roll = roll if roll.pupils else Roll()
        self.tablet.save(ROLL, roll)
        staying = tuple(each for each in self.team().pupils if each.id != pupil_id)
        self.seat(Team(staying or roll.pupils[:1]))
