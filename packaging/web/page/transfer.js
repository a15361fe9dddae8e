// Exporting and importing the player's folder, and handing over screenshots.
import { PLAYER, listFiles, nameOf, putFile, stemOf, watchOpens } from './game.js';
import { ask } from './panels.js';

/** @typedef {import('./types').Game} Game */

const EXPORT = 'cinderhold-saves';
const ZIP = `/tmp/${EXPORT}.zip`;
const ZIP_BYTES_MAX = 512 << 20;

/** The game replaces these at each launch, so they are not worth a question. */
const RECORDING = /\/demos\/(latest|previous)\.cdemo$/;
let imports = 0;

/** @param {File} file */
export function isExport({ name }) {
    return name.startsWith(EXPORT) && name.endsWith('.zip');
}

/**
 * Moves a file into the browser's downloads.
 * @param {Game} game
 * @param {string} path
 */
function handOver({ fs }, path) {
    const href = URL.createObjectURL(new Blob([fs.readFile(path)]));
    Object.assign(document.createElement('a'), { href, download: nameOf(path) }).click();
    fs.unlink(path);
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Game} game */
export function handOverScreenshots(game) {
    watchOpens(game.fs, (path) => {
        // The game writes a hidden file, and has renamed it by the end of the frame.
        const found = /^(\/player\/screenshots\/)\.(.*\.png)\./.exec(path);
        if (found) {
            queueMicrotask(() => handOver(game, found[1] + found[2]));
        }
    });
}

/** @param {Game} game */
export async function exportSaves(game) {
    game.autosave();
    const fault = listFiles(game.fs, PLAYER).length > 0 ? game.zip(PLAYER, ZIP) : 'there is nothing yet';
    if (fault) {
        await ask(`Nothing was exported: ${fault}.`, 'OK');
        return;
    }
    handOver(game, ZIP);
}

/**
 * What a file holds, by its path within the player's folder.
 * @param {Game} game
 * @param {File} file
 * @returns {Promise<Map<string, Uint8Array>>}
 */
async function unpack(game, file) {
    if (file.size > ZIP_BYTES_MAX) {
        throw new Error('it is larger than the limit of 512 MiB');
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.csave$/i.test(file.name)) {
        return new Map([[`saves/${stemOf(file.name)}.csave`, bytes]]);
    }
    const folder = `/tmp/import-${imports++}`;
    game.fs.mkdirTree(folder);
    game.fs.writeFile(ZIP, bytes);
    const fault = game.unzip(ZIP, folder);
    const found = listFiles(game.fs, folder).map((path) => ({ path, bytes: game.fs.readFile(path) }));
    [ZIP, ...found.map(({ path }) => path)].forEach((path) => game.fs.unlink(path));
    // A zip of the desktop's folder has that folder's name above its files.
    const root = found.map(({ path }) => /^(.*\/)(settings\.ini|saves\/.*\.csave)$/.exec(path)?.[1])
        .find((path) => path !== undefined);
    if (fault || root === undefined) {
        throw new Error(fault || 'it holds no saves and no settings');
    }
    return new Map(found.filter(({ path }) => path.startsWith(root) && !RECORDING.test(path))
        .map(({ path, bytes }) => [path.slice(root.length), bytes]));
}

/**
 * @param {Uint8Array} a
 * @param {Uint8Array | undefined} b
 */
function areSame(a, b) {
    return a.length === b?.length && a.every((byte, i) => byte === b[i]);
}

/**
 * Gives each run a folder that is free, and leaves out any that is here already.
 * @param {Map<string, Uint8Array>} files
 * @param {Map<string, Uint8Array>} present
 */
function renumberRuns(files, present) {
    const runOf = (/** @type {string} */ name) => /^saves\/run-\d+\//.exec(name)?.[0] ?? '';
    const runsOf = (/** @type {typeof files} */ map) => [...new Set([...map.keys()].map(runOf))].filter(Boolean);
    const [coming, here] = [runsOf(files), runsOf(present)];
    const taken = new Set([...coming, ...here]);
    const result = new Map([...files].filter(([name]) => !runOf(name)));
    for (const run of coming) {
        const own = [...files].filter(([name]) => name.startsWith(run));
        if (here.some((other) => own.every(([name, bytes]) => areSame(bytes, present.get(name.replace(run, other)))))) {
            continue;
        }
        let place = run;
        for (let number = 1; here.includes(run) && taken.has(place); number++) {
            place = `saves/run-${number}/`;
        }
        taken.add(place);
        own.forEach(([name, bytes]) => result.set(name.replace(run, place), bytes));
    }
    return result;
}

/**
 * Asks before it replaces anything. The game reads the folder only as it starts, so it is stopped.
 * @param {Game} game
 * @param {File} file
 * @param {() => void} stop
 */
export async function importSaves(game, file, stop) {
    const unpacked = await unpack(game, file);
    game.autosave(); // so that stopping makes no folder that a run from the file was given
    const present = new Map(listFiles(game.fs, PLAYER)
        .map((path) => [path.slice(PLAYER.length + 1), game.fs.readFile(path)]));
    const files = renumberRuns(unpacked, present);
    const clashes = [...files].filter(([name, bytes]) => present.has(name) && !areSame(bytes, present.get(name)))
        .map(([name]) => name);
    const answer = clashes.length === 0 ? 'Replace' : await ask(
        `This browser has other files of these names: ${clashes.map(nameOf).join(', ')}.`,
        'Keep them', 'Replace', 'Cancel');
    if (answer === 'Cancel') {
        return;
    }
    stop();
    for (const [name, bytes] of files) {
        if (answer === 'Replace' || !clashes.includes(name)) {
            putFile(game.fs, `${PLAYER}/${name}`, bytes);
        }
    }
}
