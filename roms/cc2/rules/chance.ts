/** The two generators and the random force floors' direction, on which recorded replays depend. */
import { io, levelByte, Register } from "../../console.ts";
import { BlobMode, Direction, firstBlobValue, Header, Option } from "../layout.ts";
import { Turn, turned } from "./directions.ts";

const BLOB_FEEDBACK = 29;

let generatorA = 0;
let generatorB = 0;
let blobValue = 0;
let forceDirection = Direction.North;

export function loadChance(): void {
  blobValue = firstBlobValue(levelByte(Header.BlobMode), io[Register.Seed], io[Register.Options]);
  forceDirection = io[Register.Options] & Option.ForceDirection;
}

/** 0 to 255. The sequence is the same in every attempt at every level. */
export function nextNumber(): number {
  const bit = ~(generatorA ^ (generatorA >> 1) ^ (generatorA >> 2)) & 1;
  generatorA = (generatorA >> 1) | (generatorB & 128);
  generatorB = ((generatorB << 1) & 255) | bit;
  return generatorA ^ generatorB;
}

export function nextBlobNumber(): number {
  if (levelByte(Header.BlobMode) === BlobMode.FourPatterns) blobValue = (blobValue + 1) & 3;
  else blobValue = ((2 * blobValue) & 255) ^ (blobValue < 128 ? BLOB_FEEDBACK : 0);
  return blobValue;
}

export function nextForceDirection(): Direction {
  const direction = forceDirection;
  forceDirection = turned(direction, Turn.Right);
  return direction;
}
