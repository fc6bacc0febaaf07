/** The site: its listed packs and the player's own, the converter and the editor. */
import { wrap } from "comlink";
import FILES from "games:on-demand";
import { findByRules } from "../../tools/game/game.ts";
import { fromBase64 } from "../../tools/io/base64.ts";
import { listedFile, type ListedPack, type Listing } from "../../tools/packs/listing.ts";
import { PAGE_GAMES } from "../games/index.ts";
import type { Referee } from "../model/referee.ts";
import { acceptDropAndPaste } from "../screens/drop.ts";
import { explainFailedLoads, failureOf, fetchPart } from "../ui/failed-load.tsx";
import { drawWithTilesets } from "../ui/shown-art.ts";
import { isReadyOffline, keepOffline, workOffline } from "./offline.ts";
import { livePart, siteParts } from "./parts.ts";
import { showFirstScreen, start } from "./start.ts";
// oxlint-disable-next-line import/default
import RefereeWorker from "../workers/referee.ts?worker";

const refereeInWorker: Referee = (...question) => {
  const worker = new RefereeWorker();
  return Promise.race([failureOf(worker), wrap<Referee>(worker)(...question)]).finally(() =>
    worker.terminate(),
  );
};

async function startSite(): Promise<void> {
  const isLive = document.getElementById("live") !== null;
  if (!isLive) workOffline();
  async function gameFile(rules: string): Promise<Uint8Array> {
    const file = await FILES[rules]();
    if (!isLive && findByRules(PAGE_GAMES, rules).isFetchedOnDemand) keepOffline(rules);
    return fromBase64(file.default);
  }
  const notice = document.querySelector<HTMLTemplateElement>("#notice")?.content.textContent;
  const listing: Listing = JSON.parse(document.getElementById("shelf")!.textContent);
  const fileOf = (pack: ListedPack): Promise<Uint8Array> => fetchPart(listedFile(pack, "pack"));
  const app = { parts: siteParts(), listing, isReadyOffline, notice, inspector: isLive ? {} : undefined };
  const model = await start(app, { listed: { packs: listing.packs, fileOf }, gameFile }, refereeInWorker);
  explainFailedLoads(model.store.warning);
  drawWithTilesets(model);
  acceptDropAndPaste();
  if (isLive) await livePart().then(({ followFolder }) => followFolder(showFirstScreen), showFirstScreen);
  else await showFirstScreen();
}

void startSite();
