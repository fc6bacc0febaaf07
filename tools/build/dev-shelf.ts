/** For `npm run dev`: serves our own shelf, as `tilecart site` makes it. */
import type { Plugin, ViteDevServer } from "vite";
import type { NamedFile } from "../io/files.ts";
import { packageFile } from "../node/files.ts";

interface DevShelf {
  files: NamedFile[];
  fill: (page: string) => string;
}

/** The command needs the ROMs' modules, which only Vite can load. */
async function loadShelf(server: ViteDevServer): Promise<DevShelf> {
  const { buildShelf } = await server.ssrLoadModule(packageFile("tools/cli/site/shelf.ts"));
  const { pageWithShelf } = await server.ssrLoadModule(packageFile("tools/cli/site/assemble.ts"));
  const { listing, files } = await buildShelf([packageFile("roms/shelf.json")], {});
  return { files, fill: (page) => pageWithShelf(page, listing) };
}

export function devShelf(): Plugin {
  let shelf: DevShelf | undefined;
  return {
    name: "tilecart-dev-shelf",
    apply: "serve",
    configureServer(server): void {
      server.middlewares.use(({ url }, response, next) => {
        const file = shelf?.files.find(({ name }) => url === `/${name}`);
        return file ? response.end(file.bytes) : next();
      });
    },
    transformIndexHtml: async (page, { server }) => (shelf ??= await loadShelf(server!)).fill(page),
  };
}
