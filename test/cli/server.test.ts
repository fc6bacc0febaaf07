import { request } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { readSite, startServer } from "../../tools/node/server.ts";

async function serve(cartridge) {
  const server = await startServer(readSite(cartridge), { port: 0 });
  onTestFinished(server.close);
  return new URL(server.url);
}

function statusOf({ hostname, port }, options) {
  return new Promise((resolve, reject) => {
    request({ hostname, port, ...options }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

it("serves the player on loopback, with the cartridge in its page", async () => {
  const url = await serve(Uint8Array.of(1, 2, 3));
  expect(url.hostname).toBe("127.0.0.1");
  const response = await fetch(url);
  expect(response.headers.get("cache-control")).toBe("no-cache");
  expect(await response.text()).toContain(">AQID</script>");
});

it("serves nothing outside the site, to no other host name, and only for reading", async () => {
  const url = await serve();
  expect(await statusOf(url, { path: "/icon.svg?v=1", headers: { host: `localhost:${url.port}` } })).toBe(
    200,
  );
  for (const path of [
    "/../../package.json",
    "/%2e%2e/%2e%2e/package.json",
    "/assets/..\\..\\..\\package.json",
    "/%",
    "/assets/",
  ])
    expect(await statusOf(url, { path }), path).toBe(404);
  for (const host of ["example.test", "localhost.example.test"])
    expect(await statusOf(url, { headers: { host } }), host).toBe(403);
  expect(await statusOf(url, { method: "PUT" })).toBe(405);
});

it("names a port that is taken", async () => {
  const { port } = await serve();
  await expect(startServer(readSite(), { port: Number(port) })).rejects.toThrow(`port ${port} is in use`);
});
