"""WCAG 2.2 AA by axe-core, target sizes and overflow, in every scene of `scenes.py`.

While mending, `SORIA_SCENES="soria|companion"` keeps to the scenes whose names match.
"""

import os
import re

import pytest

from soria.core.language import LANGUAGES
from soria.learner.settings import Settings
from tests.browser.audit import AUDITED_SIZES, Auditor
from tests.browser.scenes import scenes
from tests.browser.spills import BROKEN_WORDS
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT

#: In one piece, the audit would keep one worker busy long after the others.
PARTS = 3
#: axe-core is slow, and finds much the same in both languages, so they share the sizes.
AXE_SIZES = {"fr": (LANDSCAPE, PHONE), "en": (PORTRAIT,)}


def chosen(pattern=""):
    wanted = os.environ.get("SORIA_SCENES", pattern)
    found = [scene for scene in scenes() if re.search(wanted, scene.name)]
    assert found
    return found


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_scene_has_a_fault(offline_tablet, language, part):
    auditor = Auditor(offline_tablet(language=language).blank_pictures())
    faults = [
        fault
        for scene in chosen()[part::PARTS]
        for fault in auditor.faults(scene, AXE_SIZES[language])
    ]
    assert not faults, "\n".join(faults)


def test_nothing_fades_or_spills_sideways_with_every_setting_on(tablet):
    auditor = Auditor(tablet.blank_pictures())
    settings = Settings(large_text=True, wide_spacing=True, high_contrast=True)
    faults = [
        fault
        for scene in chosen("home|settings|learn|accus|build|six players|soria hint")
        for fault in auditor.faults(scene.set_to(settings))
        if "too tall" not in fault
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reading_aids_break_no_word_of_a_title_or_a_menu(offline_tablet, language):
    tablet = offline_tablet(language=language)
    auditor, broken = Auditor(tablet.blank_pictures()), []
    for scene in chosen("route (home|practice|playground|editor|teacher|together)|set-up"):
        auditor.enter(scene.set_to(Settings(large_text=True, wide_spacing=True)))
        for size in AUDITED_SIZES:
            tablet.resize(size)
            broken += [(scene.name, size, word) for word in tablet.page.evaluate(BROKEN_WORDS)]
    assert not broken


def test_the_audit_finds_planted_faults(tablet):
    auditor = Auditor(tablet.blank_pictures())
    tablet.follow("#/settings")  # axe-core cannot judge contrast beside the town's picture
    planted = '<p style="color:#bbb">pale</p><button></button>'
    planted += '<button style="width:48px;white-space:nowrap">Far too long for it</button>'
    planted += '<p class="tight" style="width:48px;overflow-wrap:anywhere">Unbreakable</p>'
    tablet.page.eval_on_selector("main", "(main, html) => main.innerHTML = html", planted)
    rules = {fault.partition(":")[0] for fault in auditor.violations()}
    assert {"color-contrast", "button-name", "spill"} <= rules
    assert tablet.page.evaluate(BROKEN_WORDS) == ['"Unbreakable" in tight']
