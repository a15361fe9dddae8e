// Files that are dropped on the page, or chosen with its button.
import { PLAYER, listFiles, nameOf, putFile, stemOf } from './game.js';

/** @typedef {{ path: string, file: File }} Dropped */

const BYTES_MAX = 512 << 20;
const FILES_MAX = 20000;
const TOO_MUCH = 'it passes the limit of 20,000 files, or of 512 MiB';

/** Of several files, the first of these is what plays, and the rest lie beside it. */
const KINDS = [/\.(cmap|cub|tmx|tmj)$/i, /\.(zip|pk3)$/i, /\.(csave|cdemo)$/i, /\.json$/i];

/**
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 */
async function collect(entry, found) {
    if (found.length > FILES_MAX) {
        throw new Error(TOO_MUCH);
    }
    if (entry.isFile) {
        const file = await new Promise((resolve, reject) =>
            /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        found.push({ path: entry.fullPath.slice(1), file });
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const read = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await read(); entries.length > 0; entries = await read()) {
        for (const inner of entries.filter(({ name }) => !name.startsWith('.'))) {
            await collect(inner, found);
        }
    }
}

/**
 * With all that is in any folder among them.
 * @param {DataTransfer} transfer
 */
export async function filesOfDrop(transfer) {
    // The browser empties the transfer at the first wait.
    const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    /** @type {Dropped[]} */
    const found = [];
    for (const { entry, file } of items) {
        if (entry) {
            await collect(entry, found);
        } else if (file) {
            found.push({ path: file.name, file });
        }
    }
    return found;
}

/**
 * Maps and mods go among the player's own, so that games saved in them still open after a reload.
 * @param {import('./types').Game} game
 * @param {Dropped[]} dropped
 */
export async function playFiles(game, dropped) {
    if (dropped.length === 0) {
        return;
    }
    if (dropped.length > FILES_MAX || dropped.reduce((sum, { file }) => sum + file.size, 0) > BYTES_MAX) {
        throw new Error(TOO_MUCH);
    }
    const paths = dropped.map(({ path }) => path);
    const loose = paths.filter((path) => !path.includes('/'));
    const chosen = KINDS.map((kind) => loose.find((path) => kind.test(path))).find(Boolean);
    const main = chosen ?? paths[0].split('/')[0];
    const isKept = chosen ? !KINDS[2].test(chosen) : loose.length === 0;
    const folder = (isKept ? `${PLAYER}/maps` : '/tmp/dropped') +
        (chosen && dropped.length > 1 ? `/${stemOf(nameOf(main))}` : '');
    const contents = await Promise.all(dropped.map(({ file }) => file.arrayBuffer()));
    if (!loose.includes(main)) {
        // What an earlier drop of the folder had, and this one lacks, is no part of the mod.
        game.fs.mkdirTree(`${folder}/${main}`);
        listFiles(game.fs, `${folder}/${main}`).forEach((path) => game.fs.unlink(path));
    }
    paths.forEach((path, i) => putFile(game.fs, `${folder}/${path}`, new Uint8Array(contents[i])));
    game.drop(`${folder}/${main}`);
}
