// Finds the instructions of the program that have a "relaxed" form of the same length. On x86 each
// of those is one instruction in place of five or more, but this compiler cannot write them, and not
// every browser has them. So the page swaps them in. The forms differ only on values out of range.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/** @type {Record<string, number[]>} */
const RELAXED = { 'i16x8.q15mulr_sat_s': [0xFD, 0x91, 0x02], 'i32x4.trunc_sat_f32x4_s': [0xFD, 0x81, 0x02] };

/**
 * @param {string} objdump  LLVM's
 * @param {string} file  a .wasm with its functions' names
 * @returns {import('./page/types').Swap[]}
 */
export function findRelaxed(objdump, file) {
    const wasm = fs.readFileSync(file);
    const listing = execFileSync(objdump, ['-d', file], { encoding: 'latin1', maxBuffer: 1 << 29 });
    const found = [...listing.matchAll(/^ *(\w+): (fd \w\w \w\w) +\t(\S+)/gm)]
        .filter(([, , , name]) => name in RELAXED)
        .map(([, at, hex, name]) =>
            ({ at: parseInt(at, 16), bytes: Buffer.from(hex.replaceAll(' ', ''), 'hex'), name }));
    // The listing counts from the start of the code.
    for (let start = 0; start < wasm.length; start++) {
        if (found.every(({ at, bytes }) => bytes.every((byte, i) => wasm[start + at + i] === byte))) {
            return Object.entries(RELAXED).map(([name, bytes]) =>
                ({ bytes, places: found.filter((one) => one.name === name).map(({ at }) => start + at) }));
        }
    }
    throw new Error(`${objdump}'s listing does not match ${file}`);
}
