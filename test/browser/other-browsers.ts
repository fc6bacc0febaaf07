/**
 * Firefox and WebKit behind one small interface. Each `open` gives a fresh profile, which closes with the test:
 * `goto(url)`, `reload()`, `evaluate(fn, ...args)`, `press(key)`, `click(x, y)` and `screenshot()`.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { launch } from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { onPath, scratchFolder } from "./harness.ts";

const SIZE = { width: 1280, height: 800 };
const FIREFOX = process.env.TILECART_FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
/** WebDriver's codes for the keys that have no character. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", ArrowRight: "\uE014" };

async function openFirefox() {
  const options = { executablePath: FIREFOX, headless: true, defaultViewport: SIZE, timeout: 90_000 };
  const browser = await launch({ browser: "firefox", ...options });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The driver, its X server and its browser are one process group, and end together. */
async function startWebKitDriver() {
  const [port, folder] = [await freePort(), scratchFolder()];
  const env = { ...process.env, HOME: folder, TMPDIR: folder, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const screen = `--server-args=-screen 0 ${SIZE.width}x${SIZE.height + 100}x24`;
  const group = spawn("xvfb-run", ["-a", screen, "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
  });
  const stop = () => process.kill(-group.pid);
  // Every process of the group holds these pipes, so they close when the last has ended.
  for (const pipe of [group.stdout, group.stderr]) pipe.resume();
  const ended = once(group, "close");
  // Ctrl+C does not reach another group.
  process.once("SIGINT", stop);
  onTestFinished(async () => {
    process.off("SIGINT", stop);
    stop();
    await ended;
  });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/status`), { timeout: 60_000, interval: 100 });
  return url;
}

async function openWebKit() {
  const driver = await startWebKitDriver();
  async function request(path, body) {
    const response = await fetch(driver + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await request("/session", { capabilities: {} });
  const send = (command, body) => request(`/session/${sessionId}/${command}`, body);
  const act = (type, ...actions) => send("actions", { actions: [{ type, id: type, actions }] });
  await send("window/rect", SIZE);
  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate: (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args }),
    press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ),
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
  };
}

export const OTHER_BROWSERS = [
  {
    name: "Firefox",
    open: openFirefox,
    isInstalled: FIREFOX,
    missing: "no Firefox found; set TILECART_FIREFOX",
  },
  {
    name: "WebKit",
    open: openWebKit,
    isInstalled: ["WebKitWebDriver", "xvfb-run", "xauth"].every(onPath),
    missing: "WebKitWebDriver, xvfb-run or xauth is not on the PATH",
  },
];
