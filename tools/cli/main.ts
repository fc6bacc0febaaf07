/** The command line's entry point. */
import { runCommandLine } from "./commands.ts";

void runCommandLine(process.argv.slice(2));
