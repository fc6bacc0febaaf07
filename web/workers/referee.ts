/** Runs the referee off the page's thread. */
import { expose } from "comlink";
import { referee } from "../model/referee.ts";

expose(referee);
