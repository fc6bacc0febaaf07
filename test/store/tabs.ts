/** A browser profile in memory, whose tabs each have a real `Store`. */
import { Store } from "../../web/store/store.ts";

/** Tabs hear of each other's writes only at `deliver()`, so a test chooses how stale they are. */
export function profile(entries = []) {
  const [records, cartridges] = [new Map(entries), new Map()];
  const [tabs, news] = [[], []];
  let clock = 2e12;
  const now = () => ++clock;
  const backend = {
    records: async () => [...records],
    updateRecord: async (key, change) => void records.set(key, change(records.get(key))),
    cartridge: async (id) => cartridges.get(id),
    updateCartridge: async (id, change) => void cartridges.set(id, change(cartridges.get(id))),
    removeCartridge: async (id) => void cartridges.delete(id),
    announce: (key, record) => news.push([key, record]),
  };
  return {
    records,
    now,
    backend,
    async openTab() {
      const tab = new Store(backend, now);
      tabs.push(tab);
      await tab.open();
      return tab;
    },
    async deliver() {
      await new Promise(setImmediate);
      for (const [key, record] of news.splice(0)) for (const tab of tabs) tab.receive(key, record);
    },
  };
}
