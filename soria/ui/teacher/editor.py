"""`#/teacher/editor/<course>`: the children's editor, with a shelf that they cannot change."""

from functools import partial

from soria.ui.editor import screen

start = partial(screen.start, for_teacher=True)
update = screen.update
view = screen.view
