"""A fake camera that films real pictures, so that QR codes are really decoded."""

import base64

# Each picture is filmed a little tilted and blurred, on a grey desk, for a few frames.
FAKE_CAMERA = """(() => {
  if (!navigator.mediaDevices) return;
  const camera = (window.fakeCamera = { pictures: [], tracks: [] });
  navigator.mediaDevices.getUserMedia = async () => {
    if (camera.failure) throw new DOMException("", camera.failure);
    const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
    const pen = canvas.getContext("2d");
    const stream = canvas.captureStream();
    const [track] = stream.getTracks();
    camera.tracks.push(track);
    let frame = 0;
    const timer = setInterval(() => {
      if (track.readyState === "ended") return clearInterval(timer);
      const picture = camera.pictures[Math.floor(frame++ / 2) % camera.pictures.length];
      pen.reset();
      pen.fillStyle = "#999";
      pen.fillRect(0, 0, 960, 720);
      pen.translate(480, 360);
      pen.rotate(0.05 + 0.02 * (frame % 5));
      pen.filter = "blur(0.6px) contrast(0.7)";
      if (picture) pen.drawImage(picture, -270, -270, 540, 540);
    }, 200);
    return stream;
  };
})()"""

SHOW = """async (pictures) => {
  const bytes = (letters) => Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
  fakeCamera.pictures = await Promise.all(
    pictures.map((letters) => createImageBitmap(new Blob([bytes(letters)]))));
}"""


class Camera:
    """Make it before the scanner opens."""

    def __init__(self, tablet):
        self.page = tablet.page
        tablet.context.add_init_script(FAKE_CAMERA)
        self.page.evaluate(FAKE_CAMERA)

    def show(self, *pictures):
        """Films these PNG images in turn, until it is shown others."""
        self.page.evaluate(SHOW, [base64.b64encode(picture).decode() for picture in pictures])

    def fail(self, error_name):
        self.page.evaluate("name => fakeCamera.failure = name", error_name)

    @property
    def is_on(self):
        return self.page.evaluate("fakeCamera.tracks.some(track => track.readyState === 'live')")


def qr_images(tablet):
    """Screenshots of the QR codes on the page, with every one of a series."""
    codes = tablet.page.locator(".qr:not([inert] *)")
    codes.first.wait_for(state="attached")
    unfolded = tablet.page.add_style_tag(content=".qr-series > * { display: block !important }")
    images = [code.screenshot() for code in codes.all() if code.is_visible()]
    unfolded.evaluate("style => style.remove()")
    return images
