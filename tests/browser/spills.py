"""Lists the words that leave their own frame, are shortened by an ellipsis, or break in two."""

SPILLS = r"""() => {
  const CONTROL = "button, a[href], summary, label, th, td", SLACK = 1.5;
  const spilt = new Set(), shortened = new Set();

  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isPainted = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)"
    || (style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px");
  const isTooWide = ({ left, right }, room) =>
    left < room.left - SLACK || right > room.right + SLACK;
  // A line's box is taller than its letters, so only its middle has to be inside.
  const isTooTall = ({ top, bottom, height }, room) =>
    top + height / 3 < room.top || bottom - height / 3 > room.bottom;

  function measure(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width);
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box), room = box.getBoundingClientRect();
      const cuts = style.overflow !== "visible";
      const isForScreenReaders = style.clipPath === "inset(50%)" || (cuts && room.width < 2);
      if (scrolls(style.overflowX) || isForScreenReaders) return;
      const holds = (cuts || box.matches(CONTROL) || isPainted(style))
        && !["inline", "contents"].includes(style.display);
      const leaves = (line) =>
        isTooWide(line, room) || (!scrolls(style.overflowY) && isTooTall(line, room));
      if (holds && lines.some(leaves)) {
        const isMeant = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        const where = `${box.localName} (${box.closest("[class]").className})`;
        return (isMeant ? shortened : spilt).add(`"${text.data.trim().slice(0, 40)}" in ${where}`);
      }
      // A badge may hang over an edge.
      if (scrolls(style.overflowY) || ["absolute", "fixed"].includes(style.position)) return;
    }
  }

  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const isShown = parent.checkVisibility({ visibilityProperty: true }) && !parent.closest("svg");
    if (isShown && /\p{L}{2}/u.test(data)) measure(texts.currentNode);
  }
  return { spilt: [...spilt], shortened: [...shortened] };
}"""

BROKEN_WORDS = r"""() => {
  const broken = new Set(), range = new Range();
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true }) && parent.offsetWidth > 1;
    for (const { 0: word, index } of isShown ? text.data.matchAll(/\p{L}{2,}/gu) : []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.add(`"${word}" in ${parent.closest("[class]").className}`);
    }
  }
  return [...broken];
}"""
