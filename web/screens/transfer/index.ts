/** Bringing files and links in and taking them out, which loads late as one part. */
export { showAddDialog } from "./add-dialog.tsx";
export { addFiles } from "./add-files.tsx";
export { openExport } from "./export-solutions.tsx";
export { openSolutionFiles } from "./solution-files.tsx";
export { chooseTileset } from "./tileset.ts";
export { openShareDialog, sharedScreen } from "./sharing.ts";
