/** What `serve <folder>` tells its page. The page asks for the version again and again, and for the build if that changes. */
import { ByteReader } from "../../vm/bytes.ts";
import { programBytes, readProgram } from "../../vm/program.ts";
import { fromBase64, toBase64 } from "../io/base64.ts";
import type { DebugInfo } from "./debug-info.ts";

export const VERSION_PATH = "live/version";
export const BUILD_PATH = "live/build.json";

/** As JSON can hold it. */
type SentDebugInfo = Omit<DebugInfo, "program"> & { program: string };

export interface LiveBuild {
  /** Tells one game from another that is later served on the same port. */
  folderId: string;
  /** The latest rules that compiled, with the latest levels that could be read. Both files are in base64. */
  game?: { cartridge: string; levelFile?: string; debugInfo?: SentDebugInfo };
  /** Why the folder does not compile now. */
  error?: string;
}

/** What an editor's draft knows of the folder. Each number is a level's checksum. */
export interface FolderState {
  /** The folder's levels, when they were last taken in. */
  levels: number[];
  /** Levels that the draft has saved, and the folder does not have yet. When they arrive, they are no news. */
  saved: number[];
}

export function sendable(info: DebugInfo): SentDebugInfo {
  return { ...info, program: toBase64(programBytes(info.program)) };
}

export function received(info: SentDebugInfo): DebugInfo {
  return { ...info, program: readProgram(new ByteReader(fromBase64(info.program), "the program")) };
}
