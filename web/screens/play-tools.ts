/** What a player opens from the play screen, which loads late as one part. */
export { openInspector } from "./inspector/inspector.tsx";
export { openExport } from "./play/dialogs/exports.tsx";
export { openMenu } from "./play/dialogs/menu.tsx";
export { openSnapshots, saveAtOnce } from "./play/dialogs/snapshots.tsx";
