"""Every worksheet there is."""

from soria.core.language import speaking
from soria.course import library
from soria.course.outline import COURSES
from soria.course.practice.puzzle import LEVELS
from soria.ui.paper import worksheets

SOURCES = [
    *((heading.course, heading.id) for heading in library.outline()),
    *((course, level) for course in COURSES for level in LEVELS),
]


def printed(source, language, version):
    """The HTML of a worksheet, and of its key."""
    with speaking(language):
        if heading := library.find_heading(*source):
            sheet = worksheets.of_chapter(heading, version)
        else:
            sheet = worksheets.of_level(*source, 0, version)
        return str(worksheets.questions(sheet)), str(worksheets.key(sheet))
