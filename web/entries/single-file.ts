/** A game in one HTML file: the cartridge that the page carries, and nothing that needs a server. */
import { menuParts } from "./parts.ts";
import { showFirstScreen, start } from "./start.ts";

void start({ parts: menuParts() }).then(showFirstScreen);
