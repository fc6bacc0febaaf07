import { expect, it } from "vitest";
import { Late } from "../../web/ui/late.ts";

it("those who wait for a late part go on in the order that they asked", async () => {
  const delays = [20, 0];
  const part = new Late(() => new Promise((resolve) => setTimeout(resolve, delays.shift(), "part")));
  const order = [];
  await Promise.all(["pack", "solutions"].map((name) => part.load().then(() => order.push(name))));
  expect(order).toEqual(["pack", "solutions"]);
});

it("a late part that did not arrive is asked for again", async () => {
  let isOnline = false;
  const part = new Late(() => (isOnline ? Promise.resolve("part") : Promise.reject(new Error("offline"))));
  await expect(part.load()).rejects.toThrow("offline");
  isOnline = true;
  await part.load();
  expect(part.now).toBe("part");
});
