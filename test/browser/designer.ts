/** Uses the editor in a page, in a level designer's verbs. */
import { readFileSync } from "node:fs";
import { Camera } from "../../web/screens/board/camera.ts";
import { choose } from "./shell-steps.ts";

export function designer(page) {
  const map = page.getByRole("application");
  const click = (name, role = "button") => page.getByRole(role, { name, exact: true }).click();

  /** Where a cell is in the page, while the whole map is in view. */
  async function placeOf([x, y]) {
    const box = await map.boundingBox();
    const { density, size } = await page.evaluate(() => ({
      density: devicePixelRatio,
      size: /(\d+) × (\d+) cells/.exec(document.querySelector(".editor").textContent).slice(1).map(Number),
    }));
    const camera = new Camera();
    const screen = { width: Math.round(box.width) * density, height: Math.round(box.height) * density };
    camera.frame(screen, { width: size[0], height: size[1] }, density);
    const middle = camera.middleOf({ x, y });
    return [box.x + middle.x / density, box.y + middle.y / density];
  }

  async function drag(from, to = from, options = {}) {
    await page.mouse.move(...(await placeOf(from)));
    await page.mouse.down(options);
    await page.mouse.move(...(await placeOf(to)));
    await page.mouse.up(options);
  }

  return {
    map,
    click,
    drag,
    placeOf,
    begin: (game) => page.getByRole("button", { name: `New ${game} pack` }).click(),
    async put(tile, ...cells) {
      await click(tile, "radio");
      for (const cell of cells) await drag(cell);
    },
    async keys(text) {
      for (const key of text.split(" ")) await page.keyboard.press(key);
    },
    open: (...files) => choose(page, "Open files", files),
    /** `format` starts the name of a choice in the Save dialog. */
    async save(format) {
      await click("Save");
      const dialog = page.getByRole("dialog");
      await dialog.getByRole("radio", { name: new RegExp(`^${format}`) }).check();
      const saving = dialog.getByRole("button", { name: /^Save/ }).click();
      const [download] = await Promise.all([page.waitForEvent("download"), saving]);
      const path = await download.path();
      return { name: download.suggestedFilename(), path, bytes: new Uint8Array(readFileSync(path)) };
    },
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
  };
}
