// The game's own files. Each starts as a blank, and its bundle is fetched when the game opens it.
// A load waits for its pictures. Sounds, music and the menus' large pictures follow during play.
import { forgetAllBut, readBundle, withRetry } from './downloads.js';
import { putBundle, putFile, stemOf, watchOpens } from './game.js';

/** @typedef {import('./types').Bundle} Bundle */

const AT_ONCE = 6;
const RETRY_MS = 10000;

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** A moment of silence and a clear pixel, of which the game makes no complaint. */
const BLANKS = new Map([
    ['wav', fromBase64('UklGRigAAABXQVZFZm10IBAAAAABAAEAIlYAAESsAAACABAAZGF0YQQAAAAAAAAA')],
    ['png', fromBase64('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=')],
]);

export class Files {
    /**
     * @param {import('./types').Game} game
     * @param {import('./types').Manifest} manifest
     */
    constructor(game, manifest) {
        this.game = game;
        this.signal = new AbortController().signal;
        /** @type {Map<string, Bundle>} by the path of each file that is still a blank */
        this.absent = new Map();
        /** @type {Map<Bundle, Promise<void>>} */
        this.coming = new Map();
        /** @type {Set<Bundle>} */
        this.missedPictures = new Set();
        /** @type {Set<Bundle>} */
        this.missedSounds = new Set();
        /** @type {[Bundle, () => unknown][]} what play does not wait for, and whom to tell of it */
        this.later = [];
        /** The last that the game missed. */
        this.tune = '';
        for (const bundle of manifest.others) {
            for (const [path] of bundle.files) {
                putFile(game.fs, path, BLANKS.get(path.slice(-3)) ?? new Uint8Array());
                this.absent.set(path, bundle);
            }
        }
        watchOpens(game.fs, (path) => this.noteOpen(path));
        forgetAllBut([manifest.program, manifest.title, ...manifest.others]);
    }

    /** @param {AbortSignal} signal  after which the game must not be called */
    serveUntil(signal) {
        this.signal = signal;
        this.missedSounds.clear();
    }

    /** @param {string} path */
    noteOpen(path) {
        const bundle = this.absent.get(path);
        const folder = path.split('/')[2];
        if (!bundle) {
            return;
        }
        if (folder === 'music') {
            this.tune = path;
            this.later.push([bundle, () => this.tune === path && this.game.tune_arrived(stemOf(path))]);
        } else if (folder === 'interface' || folder === 'previews') {
            this.later.push([bundle, () => this.game.picture_arrived()]);
        } else if (folder !== 'sounds') {
            this.missedPictures.add(bundle);
        } else if (!this.missedSounds.has(bundle)) {
            this.missedSounds.add(bundle);
            this.later.push([bundle,
                () => this.missedSounds.delete(bundle) && this.missedSounds.size === 0 && this.game.sounds_arrived()]);
        }
    }

    /** Not during a load, which is to have the line to itself. */
    serveLater() {
        this.later.splice(0).forEach(([bundle, then]) => this.follow(bundle, then));
    }

    /**
     * Fetches it unseen, trying for as long as it takes.
     * @param {Bundle} bundle
     * @param {() => unknown} then
     */
    async follow(bundle, then) {
        while (!await this.fetch(bundle, () => {}).then(() => true, () => this.signal.aborted)) {
            await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
        if (!this.signal.aborted) {
            then();
        }
    }

    /**
     * @param {Bundle} bundle
     * @param {(bytes: number) => void} count
     */
    fetch(bundle, count) {
        const begun = this.coming.get(bundle);
        if (begun) {
            return begun.then(() => count(bundle.size));
        }
        const coming = readBundle(bundle, count).then((bytes) => {
            bundle.files.forEach(([path]) => this.absent.delete(path));
            putBundle(this.game.fs, bundle, bytes);
        });
        this.coming.set(bundle, coming);
        coming.catch(() => this.coming.delete(bundle));
        return coming;
    }

    /**
     * @param {Bundle[]} bundles
     * @param {(done: number, total: number) => void} show
     */
    async fetchAll(bundles, show) {
        const total = bundles.reduce((sum, bundle) => sum + bundle.size, 0);
        const queue = [...bundles];
        let done = 0;
        const work = async () => {
            for (let bundle = queue.pop(); bundle; bundle = queue.pop()) {
                await this.fetch(bundle, (bytes) => show(done += bytes, total));
            }
        };
        show(0, total);
        await Promise.all(Array.from({ length: AT_ONCE }, work));
        return true;
    }

    /** Gets what the load that waits will read. The load goes on when it is called with all there. */
    async serveLoad() {
        this.missedPictures.clear();
        const isAskedFor = this.game.touch_files();
        const missed = [...this.missedPictures];
        if (missed.length === 0) {
            this.game.resume_load(true);
        } else if (!(isAskedFor && await withRetry((show) => this.fetchAll(missed, show), true)) &&
            !this.signal.aborted) {
            this.game.resume_load(false);
        }
    }
}
