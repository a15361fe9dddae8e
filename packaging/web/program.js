// The browser's program under node, for making the site and for tests.
import { webcrypto } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createGame, putFile } from './page/game.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} folder  from the checkout's root
 * @returns {string[]}
 */
function listFolder(folder) {
    return fs.readdirSync(path.join(ROOT, folder)).sort()
        .map((name) => `${folder}/${name}`)
        .filter((file) => !file.includes('/.') && file !== '/assets/source')
        .flatMap((file) => (fs.statSync(path.join(ROOT, file)).isDirectory() ? listFolder(file) : [file]));
}

/** The assets and the maps, by their paths within the program. */
export function gameFiles() {
    return new Map(['/assets', '/maps'].flatMap(listFolder)
        .map((file) => [file, fs.readFileSync(path.join(ROOT, file))]));
}

/**
 * @param {string} program  the .mjs that Emscripten wrote
 * @param {Map<string, Uint8Array>} files
 * @param {Partial<import('./page/types').ModuleOptions>} [options]
 */
export async function startProgram(program, files, options) {
    /** @type {{ crypto?: unknown }} */ (globalThis).crypto ??= webcrypto; // Debian's node has none
    const wasmBinary = fs.readFileSync(program.replace(/\.mjs$/, '.wasm'));
    const game = await createGame(pathToFileURL(program).href, { wasmBinary, ...options });
    files.forEach((bytes, file) => putFile(game.fs, file, bytes));
    return game;
}
