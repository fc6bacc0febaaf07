/** `site`, and `convert` to a set: what they write, and what they will not replace. */
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { type ListedPack, listedFile, type Listing } from "../../tools/packs/listing.ts";
import { gameFile, profile } from "../model/profile.ts";
import { type Files, ROOT, scratch } from "./cli.ts";
import { corridor, corridorsDat, corridorsTws, hall, solvedHall } from "./packs.ts";

const STORY = '<levelset><level number="1"><prologue><page>Once</page></prologue></level></levelset>';
const CHIPS = {
  "in/set.dat": corridorsDat([1, 2]),
  "in/set.ccx": STORY,
  "in/ms.tws": corridorsTws({ 1: 0, 2: 0 }),
  "in/lynx.tws": corridorsTws({ 1: 0, 2: -1 }, "lynx"),
};
const HALLS = { "in/halls.sok": solvedHall(1) + hall(2), "in/more.sok": hall(3) + hall(4) };

function author(files: Files) {
  const place = scratch(files);
  const names = (folder = "out"): string[] =>
    readdirSync(place.path(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(place.path(`${folder}/${name}`)).isFile())
      .sort();
  const listing = (folder = "out"): Listing =>
    JSON.parse(/<script id="shelf"[^>]*>([^<]*)/.exec(String(place.read(`${folder}/index.html`)))![1]);
  const ids = (folder?: string): string[] => listing(folder).packs.map(({ id }) => id);
  return { ...place, names, listing, ids };
}

describe("site", () => {
  it("publishes each game's packs with their stories and solutions, and nothing that lies beside them", async () => {
    const { call, path, read, names, listing, folder } = author({
      ...CHIPS,
      ...HALLS,
      "in/diary.txt": "SECRET",
    });
    cpSync(`${ROOT}/docs/own-game`, path("in/game"), { recursive: true });
    expect((await call(`site ${path("in")} -o out`)).status).toBe(0);
    const fetched: string[] = [];
    const fileOf = async (pack: ListedPack) => (
      fetched.push(pack.id),
      read(`out/${listedFile(pack, "pack")}`)
    );
    const { shelf } = await profile().openTab({ gameFile, listed: { packs: listing().packs, fileOf } });
    expect([shelf.ids.value, shelf.idsInUse()]).toEqual([["halls", "more", "set", "game-2"], []]);
    const [first] = (await shelf.load("set", "lynx")).cartridge.levels;
    expect([first.story.length, first.solutions.length, fetched]).toEqual([1, 2, ["set"]]);
    expect((await shelf.load("halls")).cartridge.levels[0].solutions).toHaveLength(1);
    expect((await shelf.load("game-2")).cartridge.rom.name).toBe("Thin Ice");
    expect(
      names().filter((name) => [folder, "SECRET"].some((text) => read(`out/${name}`).includes(text))),
    ).toEqual([]);
  });

  it("keeps titles as text", async () => {
    const title = '</title></script><!--"$&$`';
    const { call, read, listing } = author({ "a.sok": `Title: ${title}\n\n${hall(1)}${hall(2)}` });
    await call(`site a.sok -o out --title ${title}`);
    expect(listing()).toMatchObject({ title, packs: [{ title }] });
    expect(String(read("out/index.html")).match(/<\/title>|<!--/g)).toEqual(["</title>"]);
    expect(JSON.parse(String(read("out/manifest.webmanifest"))).name).toBe(title);
  });

  it("builds again inside its input: ids stay, a removed pack goes, and others' files stay", async () => {
    const { call, path, read, write, names, ids } = author(HALLS);
    await call("site in -o in/out");
    const worker = read("in/out/sw.js");
    write("in/out/CNAME", "example.org");
    write("in/halls.sok", `Title: Renamed\n\n${hall(5)}${hall(1)}`);
    rmSync(path("in/more.sok"));
    expect((await call("site in -o in/out")).status).toBe(0);
    expect(ids("in/out")).toEqual(["halls"]);
    expect(names("in/out").filter((name) => /\.pack$|CNAME/.test(name))).toEqual([
      "CNAME",
      expect.stringContaining("halls-"),
    ]);
    expect(read("in/out/sw.js").equals(worker)).toBe(false);
  });

  it("replaces no foreign folder, other site, edited page or unread pack without --force", async () => {
    const { call, read, write, ids } = author({
      ...HALLS,
      ...CHIPS,
      "blog/index.html": "mine",
      "blog/post.html": "too",
    });
    const refusal = async (line: string) => {
      const { status, stderr } = await call(line);
      return status === 1 && stderr;
    };
    expect(await refusal("site in/more.sok -o blog")).toContain("not empty");
    expect(String(read("blog/index.html"))).toBe("mine");
    await call("site in/more.sok -o blog --force");
    expect([ids("blog"), String(read("blog/post.html"))]).toEqual([["more"], "too"]);

    await call("site in/more.sok in/set.dat -o out --title Ours");
    expect(await refusal("site in/halls.sok -o out")).toContain('another site, "Ours"');
    write("in/set.dat", CHIPS["in/set.dat"].subarray(0, 9));
    expect(await refusal("site in/more.sok in/set.dat -o out")).toContain('its pack "set" would be lost');
    write("out/index.html", `${read("out/index.html")}<p>Mine`);
    expect(await refusal("site in/more.sok -o out")).toContain("the changes to index.html");
    expect(ids()).toEqual(["more", "set"]);
  });

  it("reads a shelf.json, and names what is wrong in one", async () => {
    const { call, write, read, listing, path } = author({ ...HALLS, "in/how.txt": "Like so" });
    const shelf = (entry: object): void =>
      write(
        "in/shelf.json",
        JSON.stringify({ title: "Club", packs: ["more.sok", { path: "halls.sok", ...entry }] }),
      );
    shelf({ link: { text: "Go", url: "javascript:alert(1)" } });
    expect((await call("site in/shelf.json -o out")).stderr).toMatch(
      /shelf.json: "packs": entry 2: "link": "url" must/,
    );
    expect(existsSync(path("out"))).toBe(false);
    shelf({ id: "more", about: "Long", colour: "red", link: { text: "How", file: "how.txt" } });
    await call("site in/shelf.json -o out");
    const { title, packs } = listing();
    expect([title, packs]).toMatchObject([
      "Club",
      [{ id: "more-2" }, { id: "more", about: "Long", colour: 2 }],
    ]);
    expect(String(read(`out/${packs[1].link!.url}`))).toContain("Like so");
  });
});

describe("convert to a set", () => {
  it("writes a DAT, its CCX, and a DAC and TWS for each ruleset, with only the solutions that win", async () => {
    const { call, json, read, write } = scratch(CHIPS);
    expect((await call("convert in -o Mine.zip")).stderr).toContain(
      "no solution wins level 2 under Lynx rules",
    );
    const members = unzipSync(read("Mine.zip"));
    expect(Object.keys(members).join(" ")).toBe(
      "Mine-lynx.dac Mine-lynx.dac.tws Mine-ms.dac Mine-ms.dac.tws Mine.ccx Mine.dat",
    );
    for (const [name, bytes] of Object.entries(members)) write(`set/${name}`, bytes);
    expect(String(read("set/Mine.ccx"))).toContain("Once");
    expect(await json("verify set/Mine-ms.dac set/Mine-ms.dac.tws")).toMatchObject({ total: 2, won: 2 });
    expect(await json("verify set/Mine-lynx.dac set/Mine-lynx.dac.tws")).toMatchObject({ total: 1, won: 1 });
  });

  it("releases again after an edit, but loses neither solutions nor a file that was added", async () => {
    const { call, read, write } = scratch({
      "in/1.lvl": corridor(1),
      "in/2.lvl": corridor(2),
      "ms.tws": corridorsTws({ 1: 0, 2: 0 }),
    });
    expect((await call("convert in ms.tws -o set.zip --lossy")).status).toBe(0);
    write("in/2.lvl", corridor(2).replace("Corridor 2", "Renamed"));
    expect((await call("convert in ms.tws -o set.zip --lossy")).status).toBe(0);
    expect((await call("convert in -o set.zip --lossy")).stderr).toContain("2 solutions would be lost");
    write("set.zip", zipSync({ ...unzipSync(read("set.zip")), README: Uint8Array.of(1) }));
    expect((await call("convert in ms.tws -o set.zip --lossy")).stderr).toContain("not just a set");
  });

  it("gives Sokoban a .sok with its solutions", async () => {
    const { call, json, read } = scratch({ "a.txt": hall(1) + hall(2), "a.lurd": "rR\nrrR\n" });
    expect(await call("convert a.txt a.lurd -o set.zip")).toMatchObject({ status: 0, stderr: "" });
    expect(Object.keys(unzipSync(read("set.zip")))).toEqual(["set.sok"]);
    expect(await json("verify set.zip")).toMatchObject({ total: 2, won: 2 });
  });
});
