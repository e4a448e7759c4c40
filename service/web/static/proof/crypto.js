// Hashes, signatures and the match's randomness, as docs/fairness.md defines them. Plain http has
// no WebCrypto, so none is used.
import {
  blake2b,
  bytesToHex,
  hashes,
  hexToBytes,
  sha256,
  sha512,
  verify,
} from "../vendor/noble.js";

hashes.sha512 = sha512;

const WORDS = 1n << 64n;
const utf8 = (text) => new TextEncoder().encode(text);
/** A signature takes milliseconds, and an open page checks the same ones after every move. */
const checked = new Map();

export const sha256Hex = (text) => bytesToHex(sha256(utf8(text)));

/** Whether the key that a receipt names has signed it. Whose key that is, it cannot say. */
export async function isGenuine({ id, seq, hash, signed }) {
  const message = `turnback-receipt:${id}:${seq}:${hash}`;
  const claim = JSON.stringify([message, signed]);
  if (!checked.has(claim)) {
    checked.set(claim, holds(signed, message));
    // So that a phone can paint, and take a tap.
    if (checked.size % 8 === 0) await new Promise((resume) => setTimeout(resume));
  }
  return checked.get(claim);
}

function holds({ key, signature }, message) {
  try {
    return verify(hexToBytes(signature), utf8(message), hexToBytes(key), { zip215: false });
  } catch {
    return false;
  }
}

export class Randomness {
  #key;
  #counts = new Map();

  constructor(seed, entropy, reshuffledAt) {
    this.#key = sha256(utf8(JSON.stringify([seed, entropy, reshuffledAt])));
  }

  below(bound, stream) {
    const limit = WORDS - (WORDS % BigInt(bound));
    for (;;) {
      const count = this.#counts.get(stream) ?? 0;
      this.#counts.set(stream, count + 1);
      const digest = blake2b(utf8(`${stream}:${count}`), { key: this.#key, dkLen: 8 });
      const word = BigInt(`0x${bytesToHex(digest)}`);
      if (word < limit) return Number(word % BigInt(bound));
    }
  }

  /** The cards after a shuffle, the top one first. */
  shuffled(cards, stream) {
    const pile = [...cards];
    for (let last = pile.length - 1; last > 0; last--) {
      const other = this.below(last + 1, stream);
      [pile[last], pile[other]] = [pile[other], pile[last]];
    }
    return pile.reverse();
  }
}
