/** True in the single-file player, which has only the cartridge in its page. The build drops the rest. */
declare const SINGLE_FILE: boolean;
