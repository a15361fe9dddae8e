// Starts the game, runs its frames, and ties it to the page.
import { download, readBundle, unpack, withRetry } from './downloads.js';
import { filesOfDrop, playFiles } from './drops.js';
import { Files } from './files.js';
import { FULL_SCREEN, LOADING, NEEDS_FILES, PLAYING, QUIT, USES_PAD, createGame } from './game.js';
import { followLink, parseSite } from './link.js';
import { ask, causeOf, element, preparePanels } from './panels.js';
import createModule from './program.js';
import { Storage } from './storage.js';
import { listenToFingers } from './touch.js';
import { exportSaves, importSaves } from './transfer.js';

/** @typedef {import('./types').Game} Game */
/**
 * @typedef {object} Visit
 * @property {Game} game
 * @property {Files} files
 * @property {Storage} storage
 * @property {string} title
 * @property {AbortController} running  aborted when the game must not be called again
 */

/** One thread draws every pixel, so a dense screen gets fewer than it has. */
const PIXELS_MAX = 1920 * 1080, PHONE_PIXELS_MAX = 1280 * 720;

/** @type {string[]} the program's last few lines of errors */
let messages = [];

/** @param {string} state  'loading', 'menu', 'playing' or 'ended' */
function setState(state) {
    if (document.body.dataset.state !== state) {
        document.body.dataset.state = state;
        takeMouse();
    }
}

let isAskingForMouse = false;

/** A browser gives it only soon after a click or a key, so this is tried at each. */
async function takeMouse() {
    const { dataset, classList } = document.body;
    if (dataset.state === 'playing' && !classList.contains('touch') && !document.pointerLockElement &&
        !isAskingForMouse) {
        isAskingForMouse = true;
        await Promise.resolve().then(() => element('canvas').requestPointerLock()).catch(() => {});
        isAskingForMouse = false;
        if (dataset.state !== 'playing') {
            document.exitPointerLock?.();
        }
    }
}

/** @param {string} text */
async function offerRestart(text) {
    setState('ended');
    await ask(text, 'Start again');
    location.reload();
}

/** @param {Visit} visit */
function stop({ game, running }) {
    if (!running.signal.aborted) {
        running.abort();
        game.close();
    }
}

/** @param {Visit} visit */
function fitCanvas({ game, running: { signal } }) {
    const most = matchMedia('(pointer: coarse)').matches ? PHONE_PIXELS_MAX : PIXELS_MAX;
    const fit = () => game.set_pixel_ratio(
        Math.min(devicePixelRatio, Math.sqrt(most / Math.max(innerWidth * innerHeight, 1))));
    fit();
    addEventListener('resize', fit, { signal }); // before SDL's own listener
}

/** @param {Visit} visit */
function listenToWindow({ game, storage, running: { signal } }) {
    /** @param {boolean} isSeen */
    const hear = (isSeen) => {
        game.module.SDL2?.audioContext?.[isSeen ? 'resume' : 'suspend']().catch(() => {});
    };
    const leave = () => {
        game.pause();
        game.autosave();
        storage.store(true);
        hear(false);
    };
    let holdsControl = false;
    for (const type of /** @type {const} */ (['pointerup', 'keydown', 'keyup'])) {
        addEventListener(type, (event) => {
            holdsControl = event.ctrlKey;
            hear(true);
        }, { signal, capture: true });
    }
    for (const type of ['click', 'keydown']) {
        addEventListener(type, takeMouse, { signal });
    }
    // Control fires and W walks, and together they close the tab.
    addEventListener('beforeunload', (event) => {
        if (holdsControl && document.body.dataset.state === 'playing') {
            event.preventDefault();
        }
    }, { signal });
    addEventListener('pagehide', leave, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? leave() : hear(true)), { signal });
    // The browser keeps the Escape that frees the mouse to itself.
    document.addEventListener('pointerlockchange', () => {
        if (!document.body.classList.toggle('locked', document.pointerLockElement !== null) &&
            document.body.dataset.state === 'playing') {
            game.pause();
        }
    }, { signal });
    document.addEventListener('fullscreenchange',
        () => game.set_full_screen(document.fullscreenElement !== null), { signal });
}

/** @param {string} accept @returns {Promise<File[]>} */
function chooseFiles(accept) {
    const input = /** @type {HTMLInputElement} */ (element('chooser'));
    Object.assign(input, { accept, multiple: accept === '', value: '' }).click();
    return new Promise((resolve) => {
        input.onchange = () => resolve([...input.files ?? []]);
    });
}

/** @param {Visit} visit */
function listenToTools(visit) {
    const { game, storage, running: { signal } } = visit;
    /** @param {unknown} error */
    const refuse = (error) => ask(`That was not opened: ${causeOf(error)}.`, 'OK');
    /** @type {Record<string, () => Promise<unknown>>} */
    const tools = {
        'open': async () =>
            playFiles(game, (await chooseFiles('')).map((file) => ({ path: file.name, file }))),
        'export': () => exportSaves(game),
        'full-screen': async () => game.set_full_screen(document.fullscreenElement === null),
        async import() {
            const [file] = await chooseFiles('.zip,.csave');
            if (file && await importSaves(game, file, () => stop(visit))) {
                await offerRestart(await storage.store(true) ? 'Your saves were imported.'
                    : 'Your saves were not imported, since this browser will not store them.');
            }
        },
    };
    element('full-screen').hidden = !document.fullscreenEnabled;
    for (const [id, use] of Object.entries(tools)) {
        element(id).addEventListener('click', () => {
            element(id).blur();
            use().catch(refuse);
        }, { signal });
    }
    addEventListener('drop', (event) => {
        if (event.dataTransfer) {
            filesOfDrop(event.dataTransfer).then((files) => playFiles(game, files)).catch(refuse);
        }
    }, { signal });
}

/**
 * @param {Game} game
 * @param {boolean} wanted
 */
function followFullScreen(game, wanted) {
    if (wanted !== (document.fullscreenElement !== null)) {
        Promise.resolve()
            .then(() => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()))
            .catch(() => game.set_full_screen(document.fullscreenElement !== null));
    }
}

/** @param {Visit} visit */
async function runFrames(visit) {
    const { game, files, running } = visit;
    let last = 0;
    while (!(last & QUIT)) {
        await new Promise(requestAnimationFrame);
        if (running.signal.aborted) {
            return;
        }
        const status = game.frame();
        if ((status ^ last) & FULL_SCREEN) {
            followFullScreen(game, (status & FULL_SCREEN) !== 0);
        }
        if (status !== last) {
            document.title = [game.level_title(), visit.title].filter(Boolean).join(' · ');
            document.body.classList.toggle('pad', (status & USES_PAD) !== 0);
            setState(status & LOADING ? 'loading' : status & PLAYING ? 'playing' : 'menu');
        }
        last = status;
        if (status & NEEDS_FILES) {
            await files.serveLoad();
        }
    }
    stop(visit);
    await visit.storage.store(true);
    await offerRestart('The game has ended.');
}

/** @returns {Promise<[import('./types').Manifest, string, Uint8Array, Uint8Array] | undefined>} */
function fetchProgram() {
    return withRetry(async (show) => {
        const [listing, site] = await Promise.all([
            download(new URL('manifest.bin', import.meta.url)).then(unpack),
            download('game.json').then((blob) => blob.text())]);
        /** @type {import('./types').Manifest} */
        const manifest = JSON.parse(new TextDecoder().decode(listing));
        let done = 0;
        const [program, title] = await Promise.all([manifest.program, manifest.title].map((bundle) =>
            readBundle(bundle, (bytes) => show(done += bytes, manifest.program.size + manifest.title.size))));
        return [manifest, site, program, title];
    }, false);
}

async function play() {
    const fetched = await fetchProgram();
    if (!fetched) {
        return;
    }
    const [manifest, siteText, wasmBinary, titleFiles] = fetched;
    const site = parseSite(siteText);
    if (!WebAssembly.validate(wasmBinary)) {
        throw new Error('this browser lacks WebAssembly SIMD');
    }
    const game = await createGame(createModule, {
        wasmBinary,
        canvas: /** @type {HTMLCanvasElement} */ (element('canvas')),
        printErr(line) {
            messages = [...messages.slice(-3), line];
            console.warn(line);
        },
    });
    const running = new AbortController();
    const files = new Files(game, manifest, running.signal);
    files.mount(manifest.title, titleFiles);
    // Games that share a host keep their saves apart.
    const storage = new Storage(game.fs, `cinderhold ${site.mod}`.trim());
    await storage.start();
    const { map, descent, pack, skill } = await followLink(game, site);
    const visit = { game, files, storage, title: site.title, running };
    try {
        fitCanvas(visit);
        if (!game.open(map, descent, pack, skill)) {
            throw new Error(messages.join('\n'));
        }
        listenToWindow(visit);
        listenToTools(visit);
        listenToFingers(game, visit.running.signal);
        await runFrames(visit);
    } finally {
        visit.running.abort();
    }
}

preparePanels();
for (const type of ['dragover', 'drop', 'contextmenu']) {
    addEventListener(type, (event) => event.preventDefault());
}
(typeof DecompressionStream === 'undefined' ? Promise.reject(new Error('this browser is too old')) : play())
    .catch((error) => {
        console.error(error);
        return offerRestart(`The game has stopped: ${causeOf(error)}`);
    });
