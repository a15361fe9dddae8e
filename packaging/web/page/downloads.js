// Downloads, and the browser's cache of them.
import { ask, causeOf, hideProgress, showProgress } from './panels.js';

/** @typedef {import('./types').Bundle} Bundle */
/** @typedef {(bytes: number) => void} Counter */

const SILENCE_MS = 30000;
const CACHE = `cinderhold ${new URL('.', location.href).pathname}`;

/** The server has no such file. For one of the game's own, a new version has replaced this one. */
class Missing extends Error {}

/** @param {Bundle} bundle */
function addressOf(bundle) {
    return new URL(`data/${bundle.name}`, location.href).href;
}

/** There is none on a plain http:// site, or in some private windows. */
function openCache() {
    return Promise.resolve().then(() => caches.open(CACHE)).catch(() => undefined);
}

/**
 * It fails if the server is silent for too long.
 * @param {string | URL} address
 * @param {(bytes: number, stated: number) => void} [count]
 * @param {RequestCache} [cache]
 */
export async function download(address, count = () => {}, cache = 'no-cache') {
    const stopper = new AbortController();
    const wait = () => setTimeout(() => stopper.abort(), SILENCE_MS);
    let timer = wait();
    try {
        const response = await fetch(address, { signal: stopper.signal, cache, mode: 'same-origin' });
        if (!response.ok || !response.body) {
            throw new ([403, 404, 410].includes(response.status) ? Missing : Error)(
                `the server answered ${response.status}`);
        }
        const stated = Number(response.headers.get('Content-Length'));
        const reader = response.body.getReader();
        const parts = [];
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            clearTimeout(timer);
            timer = wait();
            parts.push(part.value);
            count(part.value.length, stated);
        }
        return new Blob(parts);
    } catch (error) {
        throw stopper.signal.aborted ? new Error('the server went silent')
            : error instanceof TypeError ? new Error('the site cannot be reached') : error;
    } finally {
        clearTimeout(timer);
    }
}

/**
 * Gzip's own sum shows any damage.
 * @param {Blob} blob
 */
export async function unpack(blob) {
    const stream = blob.stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Bundles that came damaged, which the browser must not answer from its own store. */
const damaged = new Set();

/**
 * @param {Bundle} bundle
 * @param {Counter} count
 */
export async function readBundle(bundle, count) {
    const address = addressOf(bundle);
    const cache = await openCache();
    const kept = await cache?.match(address)
        .then(async (response) => response && unpack(await response.blob()))
        .catch(() => undefined);
    if (kept) {
        count(bundle.size);
        return kept;
    }
    const blob = await download(address, count, damaged.has(address) ? 'reload' : 'default');
    const bytes = await unpack(blob).catch(() => {
        damaged.add(address);
        throw new Error('a file came damaged');
    });
    await cache?.put(address, new Response(blob)).catch(() => {}); // A full cache costs only time.
    return bytes;
}

/**
 * Runs a download under the progress bar, for as long as the player wants it tried again.
 * @template T
 * @param {(show: typeof showProgress) => Promise<T>} attempt
 * @param {boolean} mayGiveUp
 * @returns {Promise<T | undefined>}
 */
export async function withRetry(attempt, mayGiveUp) {
    for (;;) {
        let isCurrent = true;
        try {
            return await attempt((done, total) => isCurrent && showProgress(done, total));
        } catch (error) {
            isCurrent = false;
            hideProgress();
            const isOld = error instanceof Missing;
            const answer = await ask(`The download failed: ${causeOf(error)}.` +
                (isOld ? '\nThe site may have a new version. Reload the page, and choose Continue.' : ''),
            ...isOld ? ['Reload'] : [], 'Try again', ...mayGiveUp ? ['Give up'] : []);
            if (answer === 'Reload') {
                location.reload();
            } else if (answer === 'Give up') {
                return undefined;
            }
        } finally {
            hideProgress();
        }
    }
}

/** @param {Bundle[]} bundles */
export async function forgetAllBut(bundles) {
    const wanted = new Set(bundles.map(addressOf));
    const cache = await openCache();
    const kept = await cache?.keys().catch(() => []) ?? [];
    await Promise.all(kept.filter(({ url }) => !wanted.has(url)).map((request) => cache?.delete(request)));
}
