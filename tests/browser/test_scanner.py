import io

import segno

from soria.core.pieces import cut
from tests.browser.camera import Camera


def printed(text):
    image = io.BytesIO()
    segno.make_qr(text, error="L").save(image, kind="png", scale=6)
    return image.getvalue()


def test_a_series_of_codes_opens_its_link_and_the_camera_stops(tablet):
    camera = Camera(tablet)
    tablet.follow("#/code")
    camera.fail("NotAllowedError")
    tablet.tap("scan")
    tablet.page.wait_for_selector(".when-refused")
    tablet.tap("close")

    camera.fail(None)
    camera.show(printed("https://example.org/menu"))
    tablet.tap("scan")
    tablet.page.wait_for_selector("text=n’ouvre rien")
    assert camera.is_on
    assert tablet.layout_faults() == []

    first, *others = cut(f"https://elsewhere.example/{'long/' * 390}#/objectif/rules")
    camera.show(*map(printed, reversed(others)))
    tablet.page.wait_for_selector("text=2 sur 3")
    camera.show(printed(first))
    tablet.page.wait_for_url("**/#/objectif/rules")
    assert not camera.is_on
