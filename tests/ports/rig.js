// A copy of the site on a plain server, headless Chromium, and the native program to compare with.
// Nothing here waits for a length of time: only for something that the page shows or stores.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { ROOT } from '../../packaging/web/program.js';
import { answer } from '../../packaging/web/serve.js';

/** @typedef {import('playwright-core').Page} Page */

const PATIENCE_MS = 180000;
const NATIVE = path.resolve(process.env.CINDERHOLD_NATIVE ?? path.join(ROOT, 'build/cinderhold'));
const SHOTS = path.join(ROOT, 'build-web/screenshots');

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'cinderhold-'));
export const site = path.join(scratch, 'host/some game');
fs.cpSync(path.join(ROOT, 'build-web/site'), site, { recursive: true });

const code = fs.readdirSync(site).find((name) => name.startsWith('code-'));
/** @type {import('../../packaging/web/page/types').Manifest} */
const manifest = JSON.parse(gunzipSync(fs.readFileSync(`${site}/${code}/manifest.bin`)).toString());

/** What the server has sent, and ways to make it fail. */
export const host = {
    bytes: 0,
    /** @type {string[]} */
    requests: [],
    /** @type {string[]} those of the bundles that were asked for */
    files: [],
    /** The status with which every bundle is answered, without its bytes; 0 for no fault. */
    fault: 0,
    /** A bundle with such a file is not sent for as long as it matches. */
    withheld: /^$/,
};

const server = http.createServer(async (request, response) => {
    const address = request.url ?? '';
    const files = manifest.others.find(({ name }) => address.endsWith(name))?.files ?? [];
    host.requests.push(address);
    host.files.push(...files.map(([file]) => file));
    if (host.fault && address.includes('/data/')) {
        response.writeHead(host.fault).end('not this');
        return;
    }
    while (files.some(([file]) => host.withheld.test(file))) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const before = request.socket.bytesWritten;
    await answer(path.dirname(site), request, response);
    host.bytes += request.socket.bytesWritten - before;
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

export const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
        '--disable-component-update', '--disable-sync', '--autoplay-policy=document-user-activation-required'],
    timeout: PATIENCE_MS,
});

export async function finish() {
    await browser.close();
    server.closeAllConnections();
    server.close();
    fs.rmSync(scratch, { recursive: true });
}

/** @param {string} program @param {string[]} words */
function run(program, words) {
    return execFileSync(program, words, { cwd: scratch, encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** @param {string[]} words */
export const native = (...words) => run(NATIVE, words);

/** @param {string[]} words */
export const cmake = (...words) => run('cmake', ['-E', ...words]);

/** @param {string[]} words */
export const wasm = (...words) => run(process.execPath,
    [path.join(ROOT, 'tests/ports/command.js'), path.join(ROOT, 'build-web/game/cinderhold.mjs'), ...words]);

/**
 * Gives a test a browser that has never seen the site. An error in a page fails the test.
 * @param {import('playwright-core').BrowserContextOptions & { hasWebGl?: boolean }} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage({ hasWebGl, ...options }, use) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    // Emulated WebGL is slow, and the game must also do without it.
    await context.addInitScript((isKept) => {
        const { getContext } = HTMLCanvasElement.prototype;
        Object.assign(HTMLCanvasElement.prototype, {
            /** @this {HTMLCanvasElement} @param {string} kind @param {unknown} settings */
            getContext(kind, settings) {
                return isKept || kind === '2d' ? getContext.call(this, kind, settings) : null;
            },
        });
    }, hasWebGl);
    Object.assign(host, { bytes: 0, requests: [], files: [], fault: 0, withheld: /^$/ });
    const failure = new Promise((_, reject) => context.on('page', (page) => {
        page.on('pageerror', reject);
        page.on('console', (message) => /^\w*Error|assets.*warning:/.test(message.text()) &&
            reject(new Error(message.text())));
    }));
    try {
        await Promise.race([failure, use(await context.newPage())]);
    } finally {
        host.withheld = /^$/;
        await context.close();
    }
}

/** @param {Page} page @param {string} [query] */
export async function visit(page, query = '') {
    await page.goto(`http://127.0.0.1:${port}/some%20game/${query}`);
}

/** @param {Page} page @param {string} state */
export async function reach(page, state) {
    await page.locator(`body[data-state="${state}"]`).waitFor({ state: 'attached' });
}

/** @param {Page} page @param {number} count */
export async function frames(page, count) {
    await page.evaluate(async (left) => {
        while (left-- > 0) {
            await new Promise(requestAnimationFrame);
        }
    }, count);
}

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page, 2);
    }
}

/** @param {Page} page @param {string} key @param {string} state */
export function pressUntil(page, key, state) {
    return until(async () => {
        const present = await page.getAttribute('body', 'data-state');
        await press(page, ...present === state || present === 'loading' ? [] : [key]);
        return present === state;
    });
}

/**
 * A map that starts at its exit, and leads to one of the game's own.
 * @param {string} next
 */
export const exitTo = (next) => Buffer.from(`[map]\nformat = 1\nname = Exit\nnext = ../../maps/${next}\n` +
    '[grid]\n###\nX.#\n###\n[things]\nplayer 1.5 1.5 180\n');

/** @param {() => Promise<unknown>} holds */
export async function until(holds) {
    for (const ends = Date.now() + PATIENCE_MS; !await holds();) {
        if (Date.now() > ends) {
            throw new Error(`never true: ${holds}`);
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}

/**
 * The paths in the browser's storage.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export function stored(page) {
    return page.evaluate(() => new Promise((resolve) => {
        const opening = indexedDB.open('cinderhold');
        opening.onsuccess = () => {
            const keys = opening.result.transaction('files').objectStore('files').getAllKeys();
            keys.onsuccess = () => resolve(keys.result.map(String));
            opening.result.close();
        };
    }));
}

/**
 * Presses the button, and unpacks what it gives. Returns the zip and the folder.
 * @param {Page} page
 */
export async function exportSaves(page) {
    await page.click('#files summary');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#export')]);
    const folder = fs.mkdtempSync(path.join(scratch, 'export-'));
    await download.saveAs(`${folder}.zip`);
    cmake('chdir', folder, 'cmake', '-E', 'tar', 'xf', `${folder}.zip`);
    return { zip: `${folder}.zip`, folder };
}

/** @param {Page} page @param {string} file */
export async function importSaves(page, file) {
    await page.click('#files summary');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#import')]);
    await chooser.setFiles(file);
}

/**
 * How a map, a save or a demo ends, by the native program or by any output of `sim`.
 * @param {string} output
 */
export function endOf(output) {
    return JSON.parse(output.trim().split('\n').at(-1) ?? '');
}

/**
 * @param {Page} page
 * @param {Record<string, Buffer>} files  by name
 */
export async function drop(page, files) {
    await page.evaluate((list) => {
        const dataTransfer = new DataTransfer();
        list.forEach(({ name, bytes }) => dataTransfer.items.add(new File([new Uint8Array(bytes)], name)));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })));
}

/**
 * A picture's red, green, blue and alpha bytes.
 * @param {Page} page
 * @param {Buffer} png
 */
export async function pixelsOf(page, png) {
    return page.evaluate(async (text) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${text}` });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 90 });
        const pen = canvas.getContext('2d');
        pen?.drawImage(image, 0, 0, 160, 90);
        return [...pen?.getImageData(0, 0, 160, 90).data ?? []];
    }, png.toString('base64'));
}

/**
 * Keeps a screenshot, and returns how many colours it has.
 * @param {Page} page
 * @param {string} name
 */
export async function look(page, name) {
    const pixels = await pixelsOf(page, await page.screenshot({ path: path.join(SHOTS, `${name}.png`) }));
    return new Set(new Uint32Array(new Uint8Array(pixels).buffer)).size;
}

/**
 * The site's program in a page of its own. Each command returns the last line that it printed, and
 * the file that its last word names if that is a picture.
 * @param {Page} page
 * @param {string[]} files  more than the game's own, by their whole paths
 * @param {boolean} isRelaxed  false for the program of a browser without relaxed SIMD
 */
export async function startCommands(page, files, isRelaxed) {
    await visit(page, 'LICENSE.txt');
    const commands = await page.evaluateHandle(async ({ folder, listing, more }) => {
        const [{ putBundle, putFile, startBundle }, { readBundle }] = await Promise.all(
            ['game', 'downloads'].map((name) => import(`./${folder}/${name}.js`)));
        let line = '';
        const game = await startBundle(listing, await readBundle(listing.program, () => {}),
            { print: (/** @type {string} */ text) => (line = text) });
        const pictures = listing.others.filter((bundle) => !/sounds|music/.test(bundle.files[0][0]));
        for (const bundle of [listing.title, ...pictures]) {
            putBundle(game.fs, bundle, await readBundle(bundle, () => {}));
        }
        more.forEach(({ file, bytes }) => putFile(game.fs, file, new Uint8Array(bytes)));
        return (/** @type {string[]} */ words) => {
            const last = words[words.length - 1];
            game.module.callMain(words);
            return { line, png: last.endsWith('.png') ? [...game.fs.readFile(last)] : [] };
        };
    }, {
        folder: code,
        listing: { ...manifest, relaxed: isRelaxed ? manifest.relaxed : [] },
        more: files.map((file) => ({ file, bytes: [...fs.readFileSync(file)] })),
    });
    return (/** @type {string[]} */ ...words) => commands.evaluate((command, list) => command(list), words);
}
