"""What must be true of the stage at every prompt, measured in the page."""

import json
from base64 import b64encode

# Time passes quickly for the guard against a doubled press, and the voice has been tried already.
HASTY = """const now = performance.now.bind(performance);
performance.now = () => 30 * now();
localStorage.swipsheep ??= '{"heard en": true, "heard ru": true}';"""
FAULTS = """() => {
  const faults = [];
  const buttons = [...document.querySelectorAll("#stage button")].filter((b) => b.offsetParent);
  const nameOf = (button) => button.ariaLabel ?? button.textContent;
  const boxes = buttons.map((button) => button.getBoundingClientRect());
  const inView = (b) => b.left > -1 && b.top > -1 && b.right < innerWidth + 1
    && b.bottom < innerHeight + 1;
  buttons.forEach((button, n) => {
    const box = boxes[n];
    const fault = (what) => faults.push(`${nameOf(button)} ${what}`);
    if (!inView(box)) fault("is out of view");
    if (Math.min(box.width, box.height) < 47.5) fault("is small");
    if (button.matches(".hand > :not(.tile)") && box.width < 88) fault("is a narrow card");
    for (const y of [0.15, 0.5, 0.85]) {
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + y * box.height);
      if (!button.contains(top)) fault("is hidden or dead");
    }
    boxes.slice(0, n).forEach((other, m) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 1) fault(`overlaps ${nameOf(buttons[m])}`);
    });
  });
  const controls = buttons.filter((b) => !b.matches(".choice, .tile"));
  if (controls.length > 4) faults.push("there are too many controls");
  if (document.documentElement.scrollHeight > innerHeight) faults.push("it scrolls");
  const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!text.data.trim() || holder.closest(".label") || !holder.offsetParent) continue;
    const frame = holder.closest("#words, #dock, #scene, #own, #controls").getBoundingClientRect();
    for (const word of text.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = [...range.getClientRects()];
      const box = range.getBoundingClientRect();
      if (parts.some(({ top }) => top > parts[0].top + 4)) faults.push(`${word[0]} is broken`);
      const spills = box.top < frame.top - 6 || box.bottom > frame.bottom + 6;
      if (parts.length && (!inView(box) || spills)) faults.push(`${word[0]} is clipped`);
    }
  }
  return faults;
}"""
# From a screenshot: a text's light against its dark, and a choice against the ground around it.
CONTRASTS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const linear = (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const lights = (x, y, width, height) => {
    const { data } = canvas.getImageData(x, y, width, height);
    return Array.from({ length: data.length / 4 }, (_, n) => 0.05 + 0.2126 * linear(data[4 * n])
      + 0.7152 * linear(data[4 * n + 1]) + 0.0722 * linear(data[4 * n + 2]));
  };
  const at = (share, values) => values.sort((a, b) => a - b)[Math.floor(share * values.length)];
  const ratio = (a, b) => Math.max(a / b, b / a);
  const shown = (selector) => [...stage.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const texts = shown(".plate, #question, .pen b").map((node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    const within = lights(x, y, width, height);
    return [node.textContent, ratio(at(0.01, within), at(0.99, within))];
  });
  const choices = shown("button").map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const sides = [[x, y, 2, height], [x + width - 2, y, 2, height], [x, y, width, 1]];
    const ground = at(0.5, sides.flatMap((side) => lights(...side)));
    const own = lights(x, y, width, height);
    const best = Math.max(ratio(at(0.02, own), ground), ratio(at(0.98, own), ground));
    return [button.ariaLabel ?? button.textContent, best];
  });
  return [...texts.filter(([, r]) => r < 4.5), ...choices.filter(([, r]) => r < 3)];
}"""
ON_SHOW = "[...document.querySelectorAll('#stage .choice')].map((b) => b.choice.number)"
# The page has its own buttons for the first three, and the scene itself stands for the last two.
ELSEWHERE = ("say-again", "help-me", "more", "look-round", "talk")


def watch_prompts(phone):
    """Keep the latest prompt that the host has sent in `phone.prompt`."""

    def note(frame):
        phone.prompt = json.loads(frame).get("prompt") or phone.prompt

    phone.prompt = None
    phone.page.on("websocket", lambda socket: socket.on("framereceived", note))


def faults_on_the_stage(phone):
    """Return what is wrong, on any page of the choices."""
    page, faults, shown = phone.page, [], set()
    while True:
        faults += page.evaluate(FAULTS)
        if shown >= (numbers := set(page.evaluate(ON_SHOW))):
            break
        shown |= numbers
        if not page.locator("#next-page").count():
            break
        page.tap("#next-page")
    choices = phone.prompt["choices"]
    icons = [choices[number].get("icon") for number in shown]
    for number, choice in enumerate(choices):
        stands_elsewhere = choice.get("spot") or choice.get("icon", 0) in (*ELSEWHERE, *icons)
        if number not in shown and not stands_elsewhere:
            faults.append(f"{choice['text']} is missing")
    return faults


def too_faint(phone):
    return phone.page.evaluate(CONTRASTS, b64encode(phone.page.screenshot()).decode())
