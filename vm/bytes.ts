/** The cartridge's primitives: bytes, varints, and strings and blobs that carry their length. */
import { CartridgeError } from "./fault.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class ByteWriter {
  private buffer = new Uint8Array(64);
  private length = 0;

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(Math.max(this.length + count, this.buffer.length * 2));
    larger.set(this.buffer);
    this.buffer = larger;
  }

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  raw(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  unsigned(value: number): void {
    let rest = value >>> 0;
    for (; rest > 127; rest >>>= 7) this.byte(rest | 128);
    this.byte(rest);
  }

  /** The sign goes in the lowest bit, so that small negative numbers stay short. */
  signed(value: number): void {
    this.unsigned((value << 1) ^ (value >> 31));
  }

  blob(bytes: Uint8Array): void {
    this.unsigned(bytes.length);
    this.raw(bytes);
  }

  text(value: string): void {
    if (value === "") this.byte(0);
    else this.blob(encoder.encode(value));
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.unsigned(items.length);
    for (const item of items) write(item);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }
}

export class ByteReader {
  offset = 0;
  private readonly bytes: Uint8Array;
  private readonly what: string;

  /** `what` names the bytes in errors. */
  constructor(bytes: Uint8Array, what: string) {
    this.bytes = bytes;
    this.what = what;
  }

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  fail(cause: string): never {
    throw new CartridgeError(`${this.what}, byte ${this.offset}: ${cause}`);
  }

  byte(): number {
    if (this.offset >= this.bytes.length) this.fail("ends too early");
    return this.bytes[this.offset++];
  }

  raw(count: number): Uint8Array {
    const left = this.bytes.length - this.offset;
    if (count > left) this.fail(`needs ${count} more bytes, but only ${left} remain`);
    return this.bytes.subarray(this.offset, (this.offset += count));
  }

  unsigned(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.byte();
      value |= (byte & 127) << shift;
      if (byte < 128) return value >>> 0;
    }
    return this.fail("a number is too long");
  }

  signed(): number {
    const folded = this.unsigned();
    return (folded >>> 1) ^ -(folded & 1);
  }

  atMost(limit: number, what: string): number {
    const value = this.unsigned();
    return value <= limit ? value : this.fail(`${what}: ${value} is over the limit of ${limit}`);
  }

  blob(): Uint8Array {
    return this.raw(this.unsigned());
  }

  text(): string {
    const length = this.unsigned();
    return length === 0 ? "" : decoder.decode(this.raw(length));
  }

  list<T>(limit: number, what: string, read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.atMost(limit, what); left > 0; left--) items.push(read());
    return items;
  }
}
