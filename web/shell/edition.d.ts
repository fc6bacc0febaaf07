/** True in the single-file player and the embedded one, which have only their own cartridge. The build drops the rest. */
declare const SINGLE_FILE: boolean;
