// The program as an object, and its files. The page and make-site.js share this.

/** @typedef {import('./types').FileSystem} FileSystem */

/** Bits of what a frame returns, as in exports.h. */
export const PLAYING = 1, LOADING = 2, FULL_SCREEN = 4, NEEDS_FILES = 8, QUIT = 16, USES_PAD = 32,
    TAKES_TEXT = 64, SHOWS_MAP = 128, HAS_MAGAZINE = 256;

/** The folder of saves and settings. The game's own `assets` and `maps` are at the root. */
export const PLAYER = '/player';

/** @type {Record<keyof import('./types').Calls, 'string' | 'number' | 'boolean'>} */
const RESULTS = {
    open: 'boolean', frame: 'number', close: 'number', find_level: 'string', level_title: 'string',
    touch_files: 'boolean', resume_load: 'number', survey: 'boolean', tune_arrived: 'number',
    sounds_arrived: 'number', picture_arrived: 'number',
    autosave: 'number', set_full_screen: 'number', set_pixel_ratio: 'number',
    set_fingertip: 'number', typed: 'string', type: 'number',
    has_control: 'boolean', hold_control: 'number', pause: 'number', look: 'number',
    point: 'number', drop: 'number', zip: 'string', unzip: 'string',
};

/**
 * @param {import('./types').CreateModule} createModule
 * @param {import('./types').ModuleOptions} options
 * @returns {Promise<import('./types').Game>}
 */
export async function createGame(createModule, options) {
    const module = await createModule({ locateFile: (name) => name, ...options });
    const calls = Object.entries(RESULTS).map(([name, result]) => [
        name,
        (/** @type {unknown[]} */ ...values) =>
            module.ccall(`web_${name}`, result, values.map((value) => typeof value), values),
    ]);
    return { module, fs: module.FS, ...Object.fromEntries(calls) };
}

/**
 * The program with the faster instructions that relax.js found, if the browser has them.
 * @param {Uint8Array} wasm
 * @param {import('./types').Swap[]} swaps
 */
export function relax(wasm, swaps) {
    const relaxed = wasm.slice();
    swaps.forEach(({ bytes, places }) => places.forEach((at) => relaxed.set(bytes, at)));
    return [relaxed, wasm].find((form) => WebAssembly.validate(form));
}

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

/** @param {string} path */
export function stemOf(path) {
    return nameOf(path).replace(/(.)\.[^.]*$/, '$1');
}

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, bytes);
}

/**
 * Every file below a folder, but for hidden ones.
 * @param {FileSystem} fs
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(fs, folder) {
    return fs.readdir(folder)
        .filter((name) => !name.startsWith('.'))
        .map((name) => `${folder}/${name}`)
        .flatMap((path) => (fs.isDir(fs.stat(path).mode) ? listFiles(fs, path) : [path]));
}

/**
 * @param {FileSystem} fs
 * @param {(path: string) => void} listener  is told of each file that is opened
 */
export function watchOpens(fs, listener) {
    const open = fs.open;
    fs.open = (path, flags, mode) => {
        const stream = open(path, flags, mode);
        listener(stream.path);
        return stream;
    };
}
