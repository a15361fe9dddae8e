// What game.json and the page's address ask for.
import { download, withRetry } from './downloads.js';
import { PLAYER, nameOf, putFile } from './game.js';
import { ask, causeOf } from './panels.js';

/** @typedef {import('./types').Game} Game */
/** @typedef {{ title: string, mod: string }} Site  `mod` is '' for the game itself */

/**
 * @param {string} text  of game.json
 * @returns {Site}
 */
export function parseSite(text) {
    try {
        const { title = 'Cinderhold', mod = '' } = JSON.parse(text);
        if (typeof title !== 'string' || typeof mod !== 'string') {
            throw new Error('"title" and "mod" must be strings');
        }
        return { title, mod };
    } catch (error) {
        throw new Error(`game.json is at fault: ${causeOf(error)}`);
    }
}

/**
 * Its path, or '' after the player has been told why there is none.
 * @param {Game} game
 * @param {string} name  an address, as seen from the page
 * @param {string} folder
 * @param {boolean} mayGiveUp
 */
async function fetchMod(game, name, folder, mayGiveUp) {
    const link = Object.assign(document.createElement('a'), { href: name });
    if (link.origin !== location.origin || link.pathname.endsWith('/')) {
        await ask(`"${name}" is not a file on this site, so it was not opened.`, 'OK');
        return '';
    }
    const blob = await withRetry((show) => {
        let done = 0;
        return download(link.href, (bytes, stated) => show(done += bytes, Math.max(done, stated)))
            .catch((error) => Promise.reject(new Error(`for "${name}", ${causeOf(error)}`)));
    }, mayGiveUp);
    if (!blob) {
        return '';
    }
    const path = `${folder}/${nameOf(link.pathname)}`;
    putFile(game.fs, path, new Uint8Array(await blob.arrayBuffer()));
    return path;
}

/** A reload, or a phone that wakes the tab, must not put a new game in place of the one in hand. */
async function isWanted() {
    const isNew = history.state === null;
    history.replaceState('followed', '');
    return isNew || await ask('You have played this link in this tab. To go on with that game, choose ' +
        'Continue at the title.', 'Start it anew', 'Go to the title') === 'Start it anew';
}

/**
 * The arguments of Game.open().
 * @param {Game} game
 * @param {Site} site
 */
export async function followLink(game, site) {
    const keys = ['mod', 'level', 'skill', 'descent'];
    const query = new URLSearchParams(location.search);
    const follows = keys.some((key) => query.has(key)) && await isWanted();
    const [mod, level, skill, descent] = keys.map((key) => (follows && query.get(key)) || '');
    const pack = site.mod && await fetchMod(game, site.mod, '/mods', false);
    // Among the player's maps, a save that was made in it finds it without the link.
    let map = mod && await fetchMod(game, mod, `${PLAYER}/maps/linked`, true);
    if (level && (map || !mod)) {
        map = game.find_level(level, map || pack);
        if (!map) {
            await ask(`There is no level "${level}".`, 'OK');
        }
    }
    const hasSkill = /^[1-5]$/.test(skill);
    if (skill && !hasSkill) {
        await ask(`The skill must be from 1 to 5, not "${skill}".`, 'OK');
    }
    return { map, descent: map ? '' : descent, pack, skill: hasSkill ? Number(skill) : 0 };
}
