// node make-site.js PROGRAM.mjs LIBRARIES.txt SITE OBJDUMP
// Writes the static site. The game itself says which files each level opens, and the files that
// the same levels open share a download. Names carry a hash, so no cache ever mixes two versions.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { nameOf, watchOpens } from './page/game.js';
import { ROOT, gameFiles, startProgram } from './program.js';
import { findRelaxed } from './relax.js';

/** @typedef {import('./page/types').Bundle} Bundle */

const [program, libraries, site, objdump] = process.argv.slice(2);

/** But for large pictures of the interface, all else comes with the title. */
const MAY_WAIT = /^\/\w+\/(sprites\/|textures\/|sounds\/|music\/|previews\/|interface\/medal_).*(?<!\.ini|\.json)$/;
const LARGE_PICTURE_BYTES = 200000;
const TITLE = '';

/** @param {Uint8Array} bytes */
function hashOf(bytes) {
    return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function write(name, contents) {
    fs.mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    fs.writeFileSync(path.join(site, name), contents);
}

/**
 * @param {[string, Buffer][]} files
 * @returns {Bundle}
 */
function writeBundle(files) {
    const bytes = gzipSync(Buffer.concat(files.map(([, contents]) => contents)), { level: 9 });
    const name = `${hashOf(bytes)}.bin`;
    write(`data/${name}`, bytes);
    return { name, size: bytes.length, files: files.map(([file, { length }]) => [file, length]) };
}

/**
 * The files that the title and each map open. It adds each map's preview to the files.
 * @param {Map<string, Buffer>} files
 */
async function survey(files) {
    const game = await startProgram(program, files);
    /** @type {Set<string>} */
    let opened = new Set();
    watchOpens(game.fs, (file) => opened.add(file));
    const maps = [...files.keys()].filter((file) => /^\/maps\/.*\.cmap$/.test(file));
    game.fs.mkdirTree('/site/previews/maps');
    for (const map of maps) {
        const png = `/site/previews${map}.png`;
        if (!game.draw_preview(map, png)) {
            throw new Error(`${map} does not load`);
        }
        files.set(png, Buffer.from(game.fs.readFile(png)));
    }
    return new Map([TITLE, ...maps].map((map) => {
        opened = new Set();
        if (!game.survey(map)) {
            throw new Error(`${map || 'The title'} does not load`);
        }
        return [map, opened];
    }));
}

/**
 * Files with the same key are downloaded together.
 * @param {[string, Buffer]} entry
 * @param {Map<string, Set<string>>} needs
 */
function keyOf([file, { length }], needs) {
    const folder = file.split('/')[2];
    const mayWait = MAY_WAIT.test(file) || (folder === 'interface' && length > LARGE_PICTURE_BYTES);
    if (!mayWait || needs.get(TITLE)?.has(file)) {
        return TITLE;
    }
    if (['music', 'interface', 'previews'].includes(folder)) {
        return file;
    }
    const users = [...needs.keys()].filter((map) => needs.get(map)?.has(file));
    return users.length > 0 ? `${folder === 'sounds'} ${users}` : path.dirname(file);
}

/** @param {import('./page/types').Manifest} manifest */
function writePage(manifest) {
    const page = path.join(ROOT, 'packaging/web/page');
    const code = new Map(fs.readdirSync(page).filter((name) => /\.(js|css)$/.test(name))
        .map((name) => [name, fs.readFileSync(path.join(page, name))]));
    code.set('manifest.bin', gzipSync(JSON.stringify(manifest)));
    const folder = `code-${hashOf(Buffer.concat([...code.values()]))}`;
    code.forEach((contents, name) => write(`${folder}/${name}`, contents));
    write('index.html', fs.readFileSync(`${page}/index.html`, 'utf8').replaceAll('@CODE@', folder));
    write('game.json', '{\n    "title": "Cinderhold",\n    "mod": ""\n}\n');
    write('icon.png', fs.readFileSync(path.join(ROOT, 'assets/interface/icon.png')));
    write('LICENSE.txt', fs.readFileSync(path.join(ROOT, 'LICENSE')));
    write('LIBRARIES.txt', fs.readFileSync(libraries));
}

const files = gameFiles();
const needs = await survey(files);
/** @type {Map<string, [string, Buffer][]>} */
const groups = new Map();
for (const entry of files) {
    const key = keyOf(entry, needs);
    groups.set(key, groups.get(key) ?? []).get(key)?.push(entry);
}

// A modder's own files may lie in it.
for (const name of fs.existsSync(site) ? fs.readdirSync(site) : []) {
    if (/^(data|code-[0-9a-f]+)$/.test(name)) {
        fs.rmSync(path.join(site, name), { recursive: true });
    }
}
const title = writeBundle(groups.get(TITLE) ?? []);
groups.delete(TITLE);
const others = [...groups.values()].map(writeBundle);
const wasm = program.replace(/\.mjs$/, '.wasm');
const relaxed = findRelaxed(objdump, wasm);
const code = writeBundle([['program.mjs', fs.readFileSync(program)], ['program.wasm', fs.readFileSync(wasm)]]);
writePage({ program: code, relaxed, title, others });

for (const [map, opened] of [...needs].slice(1)) {
    const [pictures, sounds] = [false, true].map((isSound) => others
        .filter(({ files }) => files.some(([file]) => opened.has(file) && file.includes('/sounds/') === isSound))
        .reduce((sum, bundle) => sum + bundle.size / 1e6, 0).toFixed(1));
    console.log(`${nameOf(map)} has ${pictures} MB of pictures and ${sounds} MB of sounds`);
}
