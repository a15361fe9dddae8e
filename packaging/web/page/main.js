// Starts the game, runs its frames, and ties it to the page.
import { download, readBundle, unpack, withRetry } from './downloads.js';
import { filesOfDrop, playFiles } from './drops.js';
import { Files } from './files.js';
import {
    FULL_SCREEN, HAS_MAGAZINE, LOADING, NEEDS_FILES, PLAYING, QUIT, SHOWS_MAP, TAKES_TEXT, USES_PAD, putBundle,
    startBundle,
} from './game.js';
import { followLink, parseSite } from './link.js';
import { ask, causeOf, element, hideProgress, preparePanels, showWait } from './panels.js';
import { Storage } from './storage.js';
import { listenToFingers } from './touch.js';
import { exportSaves, handOverScreenshots, importSaves, isExport } from './transfer.js';

/** @typedef {import('./types').Game} Game */
/**
 * @typedef {object} Visit
 * @property {Game} game
 * @property {Files} files
 * @property {Storage} storage
 * @property {string} title
 * @property {AbortController} running  aborted, with words for the player, when the game has closed
 */

/** One thread draws every pixel, so a dense screen gets fewer than it has. */
const PIXELS_MAX = 1920 * 1080, PHONE_PIXELS_MAX = 1280 * 720;

/** The body's, for the bits of a frame's status. */
const CLASSES = { pad: USES_PAD, typing: TAKES_TEXT, map: SHOWS_MAP, magazine: HAS_MAGAZINE };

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
function offerRestart(text) {
    setState('ended');
    hideProgress();
    return ask(text, 'Start again');
}

/**
 * @param {Visit} visit
 * @param {string} why
 */
function stop({ game, running }, why) {
    if (!running.signal.aborted) {
        running.abort(why);
        game.close();
    }
}

/** @param {Visit} visit */
function fitCanvas({ game, running: { signal } }) {
    const most = matchMedia('(pointer: coarse)').matches ? PHONE_PIXELS_MAX : PIXELS_MAX;
    const fit = () => game.set_pixel_ratio(
        Math.min(devicePixelRatio, Math.sqrt(most / Math.max(innerWidth * innerHeight, 1))));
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
        storage.store();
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
    const { game, running: { signal } } = visit;
    /** @param {File | undefined} file */
    const take = async (file) => file && importSaves(game, file, () => stop(visit, 'Your saves were imported.'));
    /** @param {import('./drops.js').Dropped[]} files */
    const open = (files) =>
        (files.length === 1 && isExport(files[0].file) ? take(files[0].file) : playFiles(game, files));
    /** @param {unknown} error */
    const refuse = (error) => ask(`That was not opened: ${causeOf(error)}.`, 'OK');
    /** @type {Record<string, () => Promise<unknown>>} */
    const tools = {
        'open': async () => open((await chooseFiles('')).map((file) => ({ path: file.name, file }))),
        'export': () => exportSaves(game),
        'import': async () => take((await chooseFiles('.zip,.csave'))[0]),
        'full-screen': async () => game.set_full_screen(document.fullscreenElement === null),
        'type': async () => game.type(prompt('', game.typed()) ?? game.typed()),
    };
    element('full-screen').hidden = !document.fullscreenEnabled;
    for (const [id, use] of Object.entries(tools)) {
        element(id).addEventListener('click', () => {
            element(id).blur();
            element('files').removeAttribute('open');
            use().catch(refuse);
        }, { signal });
    }
    element('stage').addEventListener('pointerdown', () => element('files').removeAttribute('open'), { signal });
    addEventListener('drop', (event) => {
        if (event.dataTransfer) {
            filesOfDrop(event.dataTransfer).then(open).catch(refuse);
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
            for (const [name, bit] of Object.entries(CLASSES)) {
                document.body.classList.toggle(name, (status & bit) !== 0);
            }
            setState(status & LOADING ? 'loading' : status & PLAYING ? 'playing' : 'menu');
        }
        last = status;
        if (status & NEEDS_FILES) {
            await files.serveLoad();
        } else if (!(status & LOADING)) {
            files.serveLater();
        }
    }
    stop(visit, 'The game has ended.');
}

/**
 * From the game's opening to its closing.
 * @param {Visit} visit
 * @param {Awaited<ReturnType<typeof followLink>>} link
 */
async function runGame(visit, { map, descent, pack, skill }) {
    const { game, files, storage, running } = visit;
    try {
        files.serveUntil(running.signal);
        fitCanvas(visit);
        if (!game.open(map, descent, pack, skill)) {
            throw new Error(messages.join('\n'));
        }
        document.body.classList.add('started');
        listenToWindow(visit);
        listenToTools(visit);
        listenToFingers(game, running.signal);
        dispatchEvent(new Event('resize')); // Only now is it known whether there is WebGL.
        await runFrames(visit);
    } finally {
        running.abort();
        await storage.store(); // After a crash too, whose demo shows the way to it.
    }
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
    const [manifest, siteText, program, titleFiles] = fetched;
    const site = parseSite(siteText);
    showWait('Starting');
    const game = await startBundle(manifest, program, {
        canvas: /** @type {HTMLCanvasElement} */ (element('canvas')),
        printErr(line) {
            messages = [...messages.slice(-3), line];
            console.warn(line);
        },
    });
    const files = new Files(game, manifest);
    putBundle(game.fs, manifest.title, titleFiles);
    handOverScreenshots(game);
    // Games that share a host keep their saves apart.
    const storage = new Storage(game.fs, `cinderhold ${site.mod}`.trim());
    await storage.start();
    hideProgress();
    addEventListener('beforeunload', (event) => storage.hasUnstoredSaves() && event.preventDefault());
    // It starts again without a reload, which would lose whatever the browser will not store.
    for (let link = await followLink(game, site); ; link = { ...link, map: '', descent: '', skill: 0 }) {
        const running = new AbortController();
        await runGame({ game, files, storage, title: site.title, running }, link);
        await offerRestart(running.signal.reason);
    }
}

preparePanels();
// In full screen, Escape is then the game's, and pauses without leaving it. Only Chromium has this.
navigator.keyboard?.lock().catch(() => {});
for (const type of ['dragover', 'drop', 'contextmenu']) {
    addEventListener(type, (event) => event.preventDefault());
}
play().catch(async (error) => {
    console.error(error);
    await offerRestart(`The game has stopped: ${causeOf(error)}`);
    location.reload();
});
