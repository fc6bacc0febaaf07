/** Fingers on a phone's screen. */

/** Gives a function for one quick gesture. Each of its arguments is a step: where each finger is by then. */
export async function fingers(page) {
  const device = await page.context().newCDPSession(page);
  return (...steps) => {
    // The events are stamped 16 ms apart, which makes a swipe a flick.
    let timestamp = Date.now() / 1000 - 0.1;
    const send = (type, places) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
        timestamp: (timestamp += 0.016),
      });
    // They are sent together, so that the page's timer for a held swipe cannot fire between them.
    const sent = steps.map((places, at) =>
      send(places.length === steps[at - 1]?.length ? "touchMove" : "touchStart", places),
    );
    return Promise.all([...sent, send("touchEnd", [])]);
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
