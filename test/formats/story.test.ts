import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { storyPages } from "../../tools/game/story.ts";
import { chipsEditing } from "../../tools/games/chips/editing/model.ts";
import { readHtmlPage, readPlainPage } from "../../tools/games/chips/formats/story-text.ts";
import { unlink } from "../../tools/packs/link.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { writePack } from "../../tools/packs/write.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { faultFile, fileOf, open } from "./helpers.ts";

const CCX = `<levelset format="html" copyright="One&#10;Two"><level number="2">
<prologue><page><![CDATA[<p>Go <i>now</i>, 1 &lt; 2]]></page><page lynx="no"><b>MS</b><br/>only</page></prologue>
<epilogue><page format="plain">&lt;b>Done</page></epilogue></level></levelset>`;
const span = (text, italic = false, bold = false) => ({ text, italic, bold });
const STORY = [
  { isEpilogue: false, paragraphs: [[span("Go "), span("now", true), span(", 1 < 2")]] },
  { isEpilogue: false, paragraphs: [[span("MS\n", false, true), span("only")]] },
  { isEpilogue: true, paragraphs: [[span("<b>Done")]] },
];
const roms = { ms: builtInCartridge("ms").rom };
const own = unlink(builtInCartridge("ms"));
const levelFiles = writePack({ ...own, levels: own.levels.slice(0, 2) }, "lvl").files;
const told = (ccx = CCX) => open([...levelFiles, fileOf(ccx, "story.ccx")]);
const stories = ({ levels }) => levels.map(({ story }) => story);

it("reads pages as text with emphasis", () => {
  expect(stories(told())).toEqual([undefined, STORY]);
  const level = linkPack(told()).levels[1];
  expect(storyPages(level, "prologue")).toEqual(STORY.slice(0, 2));
  expect(storyPages(level, "epilogue")).toEqual([STORY[2]]);
});

it("keeps no script, style, picture, link or control character", () => {
  const html =
    '<style>p{}</style><SCRIPT>a<b</b></script><img src="x"><a href="x">Caf&eacute;</a>&#27;&#x21; &odd;<!-- c';
  expect(readHtmlPage(html)).toEqual([[span("Café! &odd;")]]);
  expect(readPlainPage(" a\n b\n \nc")).toEqual([[span("a\nb")], [span("c")]]);
});

it("leaves out a story past the limits, and keeps the credits", () => {
  const pack = told(CCX.replace("Done", "x".repeat(1_000_001)));
  expect([stories(pack), pack.notes]).toEqual([[undefined, undefined], "One\nTwo"]);
  expect(pack.said).toEqual([expect.stringContaining("the story is left out")]);
});

it("travels through a cartridge, a draft, edits and a CCX", () => {
  const pack = decodeDraft(encodeDraft(unlink(decodeCartridge(encodeCartridge(linkPack(told()))))), roms);
  const edited = chipsEditing.paint(pack.levels[1], [{ x: 1, y: 1 }], { tile: 1 }, "both");
  const moved = chipsEditing.arrange(pack, [edited, pack.levels[0]]);
  expect(stories(told(writePack(moved, "ccx").files[0].bytes))).toEqual([STORY, undefined]);
});

it("opens the stored forms", () => {
  const stored = (name) => readFileSync(join(import.meta.dirname, "../fixtures", name));
  expect(stories(decodeCartridge(stored("cartridge-v1-story.cart")))).toEqual([undefined, STORY]);
  expect(stories(decodeDraft(stored("editor/draft-1-story.bin"), roms))).toEqual([undefined, STORY]);
});

describeCorpus("CCLP1's story", () => {
  it("has 34 parts, which a CCX of ours keeps, and costs a cartridge without it nothing", () => {
    const dat = corpusFile("chips/CCLP1.dat");
    const pack = open([dat, corpusFile("chips/CCLP1.ccx")]);
    const parts = pack.levels.flatMap(({ story = [] }) => [...new Set(story.map((page) => page.isEpilogue))]);
    expect(parts).toHaveLength(34);
    expect(open([dat, writePack(pack, "ccx").files[0]])).toEqual(pack);
    expect(encodeCartridge(linkPack(open(dat))).length).toBeLessThanOrEqual(85_000);
  });
});

describe("a CCX as people write it", () => {
  const withCcx = (ccx) => open([faultFile("three.dat"), ccx.bytes ? ccx : fileOf(ccx, "a.ccx")]);
  const pagesOf = ({ story = [] }) =>
    story.map(({ isEpilogue, paragraphs }) => {
      const text = paragraphs.map((spans) => spans.map((one) => one.text).join("")).join("|");
      return isEpilogue ? `after: ${text}` : text;
    });
  const inLevel = (xml, format = "html") =>
    `<levelset format="${format}"><level number="1">${xml}</level></levelset>`;
  const inPage = (xml, format?) => inLevel(`<prologue><page>${xml}</page></prologue>`, format);

  it.each([
    [faultFile("story-twice.ccx"), ["first", "after: second"]],
    [faultFile("story-cp1252-refs.ccx"), ["It’s “ok”—go"]],
    [faultFile("story-escaped.ccx"), ["press <left> now"]],
    [inPage("It&#146;s &#x93;ok&#x94;&#133;", "plain"), ["It’s “ok”…"]],
    [inPage("<![CDATA[&euro;5 &hearts; &Scaron;&oslash; &copy 2004]]>"), ["€5 ♥ Šø © 2004"]],
    [inPage("caf&eacute; &odd;", "plain"), ["café &odd;"]],
    [inPage("press &lt;left&gt; now"), ["press <left> now"]],
    [inPage("&lt;p&gt;one&lt;/p&gt;&lt;p&gt;&amp;lt;two&lt;/p&gt;"), ["one|<two"]],
    [inPage("<p>&amp;lt; &lt;b&gt;</p>"), ["&lt; <b>"]],
    [inPage("<p>one</p><p>two</p>", "plain"), ["one|two"]],
    [
      inLevel("<epilogue>a<page>b</page><i>c</i>!</epilogue><page>d</page>"),
      ["d", "after: a", "after: b", "after: c!"],
    ],
  ])("keeps its text (%#)", (ccx, pages) => {
    const { levels, said } = withCcx(ccx);
    expect([pagesOf(levels[0]), said]).toEqual([pages, []]);
  });

  it("keeps a prologue with no page, and reports a story for no level", () => {
    const { levels, said } = withCcx(faultFile("story-unmatched.ccx"));
    expect(levels.map(pagesOf)).toEqual([[], ["no page"], []]);
    expect(said).toEqual([
      'warning story-unmatched.ccx:2: this story is left out, because the pack has no level "9"',
    ]);
    expect(
      withCcx("<levelset><prologue>a</prologue>\n<level><epilogue>b</epilogue></level></levelset>").said,
    ).toEqual(
      [1, 2].map((line) => `warning a.ccx:${line}: this story is left out, because it names no level`),
    );
  });

  it("keeps the author of a level that it names twice", () => {
    const { levels } = withCcx(
      '<levelset author="A"><level number="1" author="O&#146;B"/><level number="1"/></levelset>',
    );
    expect(levels.map(({ author }) => author)).toEqual(["O’B", "A", "A"]);
  });

  it.each([300, 4000, 100_000])("is refused if it is nested %i deep", (depth) => {
    const { said } = withCcx(inPage(`${"<b>".repeat(depth)}x${"</b>".repeat(depth)}`));
    expect(said).toEqual(["error a.ccx: the XML is nested more than 256 deep"]);
  });

  it("does not give each level a copy of an endless author", () => {
    const { levels, said } = withCcx(inPage("kept").replace("format", `author="${"x".repeat(1001)}" format`));
    expect(said).toEqual(["error a.ccx: an author has more than 1000 characters"]);
    expect([levels[0].author, pagesOf(levels[0])]).toEqual(["", ["kept"]]);
  });
});
