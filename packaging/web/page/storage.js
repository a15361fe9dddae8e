// Keeps the player's folder in IndexedDB, a record for each file.
import { forgetAllBut } from './downloads.js';
import { PLAYER, listFiles, putFile } from './game.js';
import { causeOf, showWait, warn } from './panels.js';

/** @typedef {{ path: string, bytes: Uint8Array, time: number }} Kept */
/** @typedef {{ name: string, holds(path: string): boolean }} Part  stored whole or not at all */

const STORE = 'files';
const LOOK_MS = 250;
const RETRY_MS = 5000;

/** The demo grows with every tic, so it waits for something else to be stored. */
const GROWING = `${PLAYER}/demos/latest.cdemo`;

/** @param {string} path */
const isMap = (path) => path.startsWith(`${PLAYER}/maps/`);

/** @type {Part} */
const SAVES = { name: 'saves and settings', holds: (path) => !isMap(path) };

/** @type {Part} stored by itself, so that a mod that does not fit holds back no save */
const MAPS = { name: 'maps and mods', holds: isMap };

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Storage {
    /**
     * @param {import('./types').FileSystem} fs
     * @param {string} name  of the database
     */
    constructor(fs, name) {
        this.fs = fs;
        this.name = name;
        /** @type {IDBDatabase | undefined} */
        this.database = undefined;
        /** @type {IDBDatabase | undefined} held for as long as the page lasts */
        this.turn = undefined;
        /** @type {Map<string, string | undefined>} the stamp of each file as it was stored */
        this.stored = new Map();
        /** @type {Set<Part>} */
        this.refused = new Set();
    }

    async connect() {
        const opening = indexedDB.open(this.name);
        opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'path' });
        const database = await resultOf(opening);
        database.onclose = () => {
            this.database = undefined;
            this.stored.clear();
        };
        return database;
    }

    /**
     * Two tabs would give their new games the same folder, so a second waits for the first. A
     * database is not deleted while a page has it open, which makes a lock even on a plain http:// site.
     */
    async waitForTurn() {
        const name = `turn of ${this.name}`;
        const deleting = indexedDB.deleteDatabase(name);
        deleting.onblocked = () => showWait('The game is open in another tab. Close that to play here.');
        this.turn = await resultOf(indexedDB.open(name));
    }

    /** Fills the folder, and from then on stores its changes. */
    async start() {
        this.fs.mkdirTree(PLAYER);
        try {
            await this.waitForTurn();
            const database = await this.connect();
            /** @type {Kept[]} */
            const files = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
            // The game tells the oldest runs by their folders' times.
            for (const { path, bytes, time } of files.sort((a, b) => a.time - b.time)) {
                putFile(this.fs, path, bytes);
                this.fs.utime(path, time, time);
                this.fs.utime(path.slice(0, path.lastIndexOf('/')), time, time);
            }
            this.stored = this.stamps();
            this.database = database;
        } catch (error) {
            // Writing to a store that could not be read would replace saves that were never seen.
            this.refuse(SAVES, error);
            this.refused.add(MAPS);
            return;
        }
        if (this.hasSaves()) { // Some browsers ask the player, so not at the first visit.
            navigator.storage?.persist();
        }
        const look = async (/** @type {Part} */ part) => {
            this.database ??= await this.connect().catch(() => undefined);
            await this.storePart(part, false);
            setTimeout(look, this.refused.has(part) ? RETRY_MS : LOOK_MS, part);
        };
        [SAVES, MAPS].forEach(look);
    }

    /**
     * @param {Part} part
     * @param {unknown} error
     */
    refuse(part, error) {
        if (!this.refused.has(part) && !this.refused.has(SAVES)) {
            const isFull = error instanceof Error && error.name === 'QuotaExceededError';
            warn(`This browser will not store your ${part.name} (${isFull ? 'it has no room' : causeOf(error)}). ` +
                'They last until this page closes: to keep them, choose Files, and Export saves.');
        }
        this.refused.add(part);
    }

    hasSaves() {
        return listFiles(this.fs, PLAYER).some((path) => path.endsWith('.csave'));
    }

    hasUnstoredSaves() {
        return this.refused.has(SAVES) && this.hasSaves();
    }

    stamps() {
        return new Map(listFiles(this.fs, PLAYER).map((path) => {
            const { ino, size, mtime } = this.fs.stat(path);
            return [path, `${ino} ${size} ${mtime.getTime()}`];
        }));
    }

    /** All is handed to the browser before it returns, so a page that is closing may call it. */
    store() {
        return Promise.all([SAVES, MAPS].map((part) => this.storePart(part, true)));
    }

    /**
     * @param {Part} part
     * @param {boolean} withDemo
     */
    async storePart(part, withDemo) {
        const stamps = this.stamps();
        const changed = [...new Set([...stamps.keys(), ...this.stored.keys()])]
            .filter((path) => part.holds(path) && stamps.get(path) !== this.stored.get(path));
        if (changed.every((path) => path === GROWING && !withDemo)) {
            return;
        }
        try {
            await this.write(changed, stamps);
            changed.forEach((path) => this.stored.set(path, stamps.get(path)));
            if (this.refused.delete(part) && this.refused.size === 0) {
                warn('');
            }
        } catch (error) {
            this.refuse(part, error);
            forgetAllBut([]); // The downloads count against the same room, and can be had again.
        }
    }

    /**
     * @param {string[]} paths
     * @param {Map<string, string>} present
     */
    write(paths, present) {
        return new Promise((resolve, reject) => {
            if (!this.database) {
                throw new Error('its storage is closed');
            }
            const transaction = this.database.transaction(STORE, 'readwrite');
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            const store = transaction.objectStore(STORE);
            for (const path of paths) {
                if (present.has(path)) {
                    store.put({ path, bytes: this.fs.readFile(path), time: this.fs.stat(path).mtime.getTime() });
                } else {
                    store.delete(path);
                }
            }
            transaction.commit();
        });
    }
}
