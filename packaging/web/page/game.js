// The program as an object, and its files. The page and make-site.js share this.

/** @typedef {import('./types').FileSystem} FileSystem */

/** Bits of what a frame returns, as in exports.h. */
export const PLAYING = 1, LOADING = 2, FULL_SCREEN = 4, NEEDS_FILES = 8, QUIT = 16, USES_PAD = 32,
    TAKES_TEXT = 64, SHOWS_MAP = 128, HAS_MAGAZINE = 256;

/** The folder of saves and settings. The game's own `assets` and `maps` are at the root. */
export const PLAYER = '/player';

/** @type {Record<string, string | undefined>} the results that are not numbers */
const RESULTS = {
    open: 'boolean', touch_files: 'boolean', survey: 'boolean', has_control: 'boolean', draw_preview: 'boolean',
    find_level: 'string', level_title: 'string', typed: 'string', zip: 'string', unzip: 'string',
};

/**
 * @param {string} script  the address of what Emscripten wrote
 * @param {import('./types').ModuleOptions} options
 * @returns {Promise<import('./types').Game>}
 */
export async function createGame(script, options) {
    /** @type {{ default: import('./types').CreateModule }} */
    const { default: createModule } = await import(script);
    const module = await createModule({ locateFile: (name) => name, ...options });
    const calls = Object.keys(module).flatMap((key) => /^_web_(.*)/.exec(key)?.[1] ?? []).map((name) => [
        name,
        (/** @type {unknown[]} */ ...values) =>
            module.ccall(`web_${name}`, RESULTS[name] ?? 'number', values.map((value) => typeof value), values),
    ]);
    return { module, fs: module.FS, ...Object.fromEntries(calls) };
}

/**
 * From the program's bundle, with the faster instructions that relax.js found if the browser has them.
 * @param {import('./types').Manifest} manifest
 * @param {Uint8Array} bytes
 * @param {Partial<import('./types').ModuleOptions>} options
 */
export async function startBundle({ program, relaxed }, bytes, options) {
    const [[, scriptSize]] = program.files;
    const script = new Blob([bytes.subarray(0, scriptSize)], { type: 'text/javascript' });
    const [plain, swapped] = [bytes.slice(scriptSize), bytes.slice(scriptSize)];
    relaxed.forEach((swap) => swap.places.forEach((at) => swapped.set(swap.bytes, at)));
    return createGame(URL.createObjectURL(script),
        { wasmBinary: WebAssembly.validate(swapped) ? swapped : plain, ...options });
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
 * @param {FileSystem} fs
 * @param {import('./types').Bundle} bundle
 * @param {Uint8Array} bytes  its files, end to end
 */
export function putBundle(fs, bundle, bytes) {
    let at = 0;
    for (const [path, size] of bundle.files) {
        putFile(fs, path, bytes.subarray(at, at += size));
    }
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
