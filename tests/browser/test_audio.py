"""The first minute, voice and sounds. Headless Chromium has no voice, so it is lent some."""

from tests.ui.mystery.playing import seated
from tests.ui.mystery.test_secrets import TO_SCHOOL

EARS = """
window.said = [];
window.notes = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const synthesis = Object.assign(new EventTarget(), {
  voices: [],
  getVoices: () => synthesis.voices,
  speak(utterance) {
    if (!utterance.text) return;
    said.push(utterance.text);
    synthesis.now = utterance;
  },
  cancel: () => (synthesis.now = null),
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.install = (lang, localService) => {
  synthesis.voices.push({ lang, localService, default: !localService, voiceURI: lang });
  synthesis.dispatchEvent(new Event("voiceschanged"));
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def said(tablet):
    """Since the last call."""
    return [
        " ".join(text.replace("’", "'").split()) for text in tablet.page.evaluate("said.splice(0)")
    ]


def notes(tablet):
    return tablet.page.evaluate("[notes, notes = 0][0]")


def speaking(tablet):
    return tablet.page.evaluate("speechSynthesis.now?.voice.lang")


def touch(tablet, selector):
    tablet.touch(tablet.page.locator(selector).first)


def listening(tablet, storage=None):
    tablet.context.add_init_script(EARS)
    tablet.page.evaluate("records => Object.assign(localStorage, records)", storage or {})
    return tablet.reload()


def test_three_taps_to_a_first_success_which_can_be_heard_unless_the_teacher_says_no(tablet):
    page = listening(tablet).page
    page.evaluate("taps = 0; addEventListener('click', () => taps++)")
    tablet.hurry(4)
    touch(tablet, "#next-step")
    tablet.tap("put", 1)
    tablet.tap("play", "go")
    page.wait_for_selector("#success")
    assert page.evaluate("taps") == 3
    assert notes(tablet) == 2 + 1 + 1 + 3  # a card, two steps, a success
    assert said(tablet) == []

    page.evaluate("install('fr-FR', false); install('en-GB', true)")
    assert not page.locator(".listen").first.is_visible()
    page.evaluate("install('fr_CA', true)")
    touch(tablet, ".listen")
    assert said(tablet) == ["Deux cases, c'est la carte A 2. Bravo !"]
    assert speaking(tablet) == "fr_CA"
    assert tablet.layout_faults() == []
    tablet.follow("#/learn/programming")
    page.wait_for_selector("#success", state="detached")
    assert speaking(tablet) is None
    page.go_back()
    page.wait_for_selector("#success")
    assert notes(tablet) == 0

    page.evaluate("location.hash = '#/teacher/sound'")
    tablet.pass_gate()
    assert notes(tablet) == 3  # a sample
    tablet.tap("switch", "sounds")
    tablet.tap("switch", "voice")
    page.evaluate("location.hash = '#/lesson/programming/forward/finish-it'")
    tablet.tap("put")
    assert notes(tablet) == 0
    assert not page.locator(".listen").first.is_visible()


def test_a_shared_tablet_reads_by_itself_but_never_a_secret(tablet):
    game = seated("ppp", *TO_SCHOOL)
    game.go("#/settings")
    game.tap("switch", "reads_aloud")
    game.go("#/soria/game")
    game.settle()
    for event in [("lift",), ("pick", "teddy"), ("pick", "gum"), ("ask",)]:
        game.tap(*event)
    page = listening(tablet, game.device.storage).page
    page.evaluate("install('fr-FR', true); location.hash = '#/soria/game'")
    tablet.tap("lift")
    assert "Grenouille te montre l'école" in tablet.text
    curtain, answer = said(tablet)
    assert "Passe la tablette à Renard" in curtain
    assert answer.endswith("Grenouille montre une carte à Renard.")

    for secret in ("#hand .card", ".replies .card"):
        touch(tablet, secret)
    tablet.tap("help")
    touch(tablet, ".dialog .speech p")
    assert not page.locator(".dialog .listen").is_visible()
    assert said(tablet) == []
    assert speaking(tablet) is None
