// Plays the built site. Screenshots are left in build-web/screenshots.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { ROOT } from '../../packaging/web/program.js';
import {
    cmake, drop, endOf, exitTo, exportSaves, finish, frames, host, importSaves, look, native, pixelsOf, press,
    pressUntil, reach, scratch, site, startCommands, stored, until, visit, wasm, withPage,
} from './rig.js';

/** @typedef {import('playwright-core').Page} Page */

const MB = 1e6;
const FIRST_MAP = path.join(ROOT, 'maps', fs.readdirSync(path.join(ROOT, 'maps')).sort()[0]);
const MARKUP = '<img src=x onerror=alert(1)>';

/**
 * Its exit is behind the player, so that no walk ends it.
 * @param {string} name
 */
const hall = (name) => Buffer.from(
    `[map]\nformat = 1\nname = ${name}\n[grid]\n########\nX......#\n########\n[things]\nplayer 2.5 1.5 0\n`);

/** @param {string} name */
const read = (name) => fs.readFileSync(path.resolve(scratch, name));

/** @param {Page} page @param {string} title */
const reachLevel = (page, title) => until(async () =>
    (await page.title()).startsWith(`${title} · `) && await page.getAttribute('body', 'data-state') !== 'loading');

/** @param {string} output  of `sim` or `replay` */
function playerOf(output) {
    const { things, players } = endOf(output);
    return things.find((/** @type {{ id: number }} */ thing) => thing.id === players[0].id);
}

/** @param {Page} page */
async function replayLatest(page) {
    return native('replay', `${(await exportSaves(page)).folder}/demos/latest.cdemo`, '--verify');
}

after(finish);

test('the program gives the native hashes, and the native picture', async () => {
    native('playtest', FIRST_MAP, '--skill', '4', '--record', 'native.cdemo');
    const events = native('replay', 'native.cdemo', '--verify');
    assert.match(endOf(events).hash, /^[0-9a-f]+$/);
    assert.equal(wasm('replay', 'native.cdemo', '--verify'), events);

    const demo = path.join(scratch, 'native.cdemo');
    const view = ['shot', demo, '--tic', '300', '--size', '160x90', '-o'];
    native(...view, 'native.png', '--renderer', 'portable');
    await withPage({}, async (page) => {
        const { png } = await (await startCommands(page, [demo], true))(...view, 'wasm.png');
        const [ours, theirs] = [await pixelsOf(page, Buffer.from(png)), await pixelsOf(page, read('native.png'))];
        // The two round a product of light differently.
        assert.ok(ours.filter((value, i) => Math.abs(value - theirs[i]) > 4).length < ours.length / 200);
    });
});

test('from the title, through a save and a reload, to the desktop', () => withPage({ hasWebGl: true }, async (page) => {
    host.withheld = /music/;
    await visit(page);
    await reach(page, 'menu');
    console.log(`The title took ${(host.bytes / MB).toFixed(1)} MB`);
    assert.ok(host.bytes > MB && host.bytes <= 4 * MB);
    assert.ok(await look(page, 'title') > 1000);

    host.withheld = /music\/(?!title)|sounds/;
    await until(async () => {
        await press(page, 'Enter');
        return await page.getAttribute('body', 'data-state') !== 'menu';
    });
    await reach(page, 'playing');
    console.log(`The first level took ${(host.bytes / MB).toFixed(1)} MB`);
    assert.ok(host.bytes <= 15 * MB && host.files.includes('/assets/interface/opening.png'));
    host.withheld = /^$/;
    const level = await page.title();
    await page.mouse.click(320, 180);
    await page.locator('body.locked').waitFor();
    await page.keyboard.down('w');
    await frames(page, 30);
    await page.keyboard.up('w');
    assert.ok(await look(page, 'play') > 1000);
    await press(page, 'F5');
    await until(async () => (await stored(page)).some((file) => file.endsWith('/quick.csave')));
    const [screenshot] = await Promise.all([page.waitForEvent('download'), press(page, 'F12')]);
    assert.match(screenshot.suggestedFilename(), /^\d.*\.png$/);

    await page.evaluate(() => document.exitPointerLock());
    await reach(page, 'menu');
    const before = await exportSaves(page);
    const quick = 'run-1/quick.csave';
    const [start, saved] = [FIRST_MAP, `${before.folder}/saves/${quick}`].map((file) => playerOf(native('sim', file)));
    assert.ok(Math.hypot(saved.x - start.x, saved.y - start.y) > 0.1);
    assert.ok(endOf(await replayLatest(page)).tic > 0);

    const fetched = new Set(host.requests.splice(0));
    await page.reload();
    await reach(page, 'menu');
    await press(page, 'F9');
    await reach(page, 'playing');
    assert.equal(await page.title(), level);
    assert.deepEqual(host.requests.filter((name) => name.includes('/data/') && fetched.has(name)), []);
    await press(page, 'Escape');
    await reach(page, 'menu');
    await look(page, 'reloaded');
    const { folder } = await exportSaves(page);
    assert.deepEqual(read(`${folder}/saves/${quick}`), read(`${before.folder}/saves/${quick}`));

    await withPage({}, async (other) => {
        await visit(other);
        await reach(other, 'menu');
        await drop(other, { 'hall.cmap': hall('Hall') });
        await reach(other, 'playing');
        await press(other, 'm', 'F5', 'Escape'); // The minimap is a setting.
        await importSaves(other, before.zip);
        await other.getByText('Keep them').click();
        await other.getByText('Your saves were imported').waitFor();
        assert.deepEqual((await stored(other)).filter((file) => file.endsWith('/quick.csave')),
            ['/player/saves/run-1/quick.csave', '/player/saves/run-2/quick.csave']);
    });
}));

test('a download that fails or comes damaged can be tried again', () => withPage({}, async (page) => {
    host.fault = 503;
    await visit(page);
    await page.getByText('the server answered 503').waitFor();
    host.fault = 0;
    await page.getByText('Try again').click();
    await reach(page, 'menu');

    host.fault = 200;
    await drop(page, { 'hall.cmap': hall('Hall') });
    await page.getByText('a file came damaged').waitFor();
    await look(page, 'failed');
    await page.keyboard.press('Escape');
    await reach(page, 'menu');
    await drop(page, { 'hall.cmap': hall('Hall') });
    await page.getByText('a file came damaged').waitFor();
    host.fault = 0;
    await page.getByText('Try again').click();
    await reachLevel(page, 'Hall');

    // As when a new version has replaced the site.
    host.fault = 404;
    await drop(page, { 'first.cmap': fs.readFileSync(FIRST_MAP) });
    await page.getByText('may have a new version').waitFor();
    host.fault = 0;
    await Promise.all([page.waitForEvent('load'), page.getByText('Reload', { exact: true }).last().click()]);
    await reach(page, 'menu');
    await press(page, 'Enter');
    await reachLevel(page, 'Hall');
}));

test('a dropped map, mod or demo plays, and outlives the tab', () => withPage({}, async (page) => {
    fs.mkdirSync(path.join(scratch, 'mod/maps'), { recursive: true });
    fs.writeFileSync(path.join(scratch, 'mod/maps/a.cmap'), hall('In a mod'));
    fs.writeFileSync(path.join(scratch, 'shown.cmap'), hall('In a demo'));
    cmake('tar', 'cf', 'mod.zip', '--format=zip', 'mod');
    native('sim', 'shown.cmap', '--tics', '3500', '--record', 'shown.cdemo');
    await visit(page);
    await reach(page, 'menu');
    await drop(page, { 'shown.cdemo': read('shown.cdemo') });
    await reachLevel(page, 'In a demo');
    await drop(page, { [`${MARKUP} карта.cmap`]: hall(MARKUP) });
    await reachLevel(page, MARKUP);
    await drop(page, { 'my mod.zip': read('mod.zip') });
    await reachLevel(page, 'In a mod');
    await press(page, 'F5');
    await until(async () => (await stored(page)).some((file) => file.endsWith('/quick.csave')));

    const next = await page.context().newPage();
    await visit(next);
    await next.getByText('open in another tab').waitFor();
    await page.close();
    await reach(next, 'menu');
    await press(next, 'F9');
    await reachLevel(next, 'In a mod');
}));

test('a link names a level or a mod, and game.json makes the site a modder\'s', () => withPage({}, async (page) => {
    fs.mkdirSync(path.join(scratch, 'linked/maps'), { recursive: true });
    fs.writeFileSync(path.join(scratch, 'linked/maps/01-one.cmap'), hall('One'));
    fs.writeFileSync(path.join(scratch, 'linked/maps/02-two.cmap'), hall('Two'));
    cmake('tar', 'cf', `${site}/linked.zip`, '--format=zip', 'linked');
    await visit(page, '?mod=linked.zip&level=2&skill=5');
    await reachLevel(page, 'Two');

    await visit(page, '?descent=17');
    await reach(page, 'playing');
    const run = await page.title();
    assert.notEqual(run, 'Cinderhold');
    await until(async () => (await stored(page)).some((file) => file.includes('/run-2/') && file.endsWith('.csave')));
    await page.reload();
    await page.getByText('Go to the title').click();
    await reach(page, 'menu');
    await press(page, 'Enter');
    await reach(page, 'playing');
    assert.equal(await page.title(), run);
    assert.ok(!(await stored(page)).some((file) => file.includes('/run-3/')));

    await visit(page, `?level=${encodeURIComponent(MARKUP)}`);
    assert.equal(await page.locator('dialog[open] p').textContent(), `There is no level "${MARKUP}".`);

    // The test's own server, under another name.
    host.requests = [];
    await visit(page, `?mod=${page.url().replace('127.0.0.1', 'localhost').split('?')[0]}linked.zip`);
    await page.getByText('is not a file on this site').waitFor();
    assert.ok(!host.requests.some((name) => /^[^?]*linked/.test(name)));

    const usual = read(`${site}/game.json`);
    fs.writeFileSync(`${site}/game.json`, '\uFEFF{ "title": "My game", "mod": "linked.zip" }\r\n');
    try {
        await visit(page, '?level=one');
        await reachLevel(page, 'One');
        assert.equal(await page.title(), 'One · My game');
    } finally {
        fs.writeFileSync(`${site}/game.json`, usual);
    }
}));

test('a browser that stores nothing says so, and keeps saves while it is open', () => withPage({}, async (page) => {
    await page.addInitScript(() => {
        indexedDB.open = caches.open = () => {
            throw new DOMException('access is denied', 'SecurityError');
        };
    });
    await visit(page);
    await reach(page, 'menu');
    assert.match(await page.locator('#warning').innerText(), /will not store your saves.*access is denied/);
    await look(page, 'refused');
    await drop(page, { 'hall.cmap': hall('Hall') });
    await reach(page, 'playing');
    await press(page, 'F5', 'Escape');
    await drop(page, { 'cinderhold-saves (1).zip': read((await exportSaves(page)).zip) });
    await page.getByText('Start again').click();
    await reach(page, 'menu');
    await press(page, 'F9');
    await reachLevel(page, 'Hall');
    const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), 'beforeunload');
    await question.accept();
}));

test('a map that does not fit holds back no save, and downloads make room', () => withPage({}, async (page) => {
    await page.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (/** @type {{ path: string }} */ file) {
            if (file.path.includes('/maps/')) {
                this.transaction.abort();
            }
            return put.call(this, file);
        };
    });
    const isCached = (/** @type {string} */ name) => page.evaluate(async (it) => Boolean(await caches.match(it)), name);
    await visit(page);
    await reach(page, 'menu');
    const bundle = host.requests.find((name) => name.includes('/data/')) ?? '';
    assert.ok(await isCached(bundle));

    await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await until(async () => host.files.includes(`/site/previews/maps/${path.basename(FIRST_MAP)}.png`));

    await drop(page, { 'hall.cmap': hall('Hall') });
    await reach(page, 'playing');
    await page.getByText('will not store your maps and mods').waitFor();
    await press(page, 'F5');
    await until(async () => (await stored(page)).some((file) => file.endsWith('/quick.csave')));
    await until(async () => !await isCached(bundle));
}));

test('a level stays finished if the tab is left while the next one comes', () => withPage({}, async (page) => {
    await visit(page);
    await reach(page, 'menu');
    await drop(page, { 'exit.cmap': exitTo(path.basename(FIRST_MAP)) });
    await reach(page, 'playing');
    host.withheld = /./;
    await pressUntil(page, 'e', 'menu');
    await pressUntil(page, 'Enter', 'loading');
    await page.locator('#progress').waitFor();
    await look(page, 'downloading');
    await page.reload();
    await reach(page, 'menu');
    await press(page, 'Enter');
    await reachLevel(page, 'Exit');
    await reach(page, 'menu');
}));

test('sound starts at the first click, and the picture follows the window', () => withPage({}, async (page) => {
    await page.addInitScript(() => {
        const make = AudioContext.prototype.createScriptProcessor;
        AudioContext.prototype.createScriptProcessor = function (/** @type {[number, number, number]} */ ...sizes) {
            const node = make.apply(this, sizes);
            queueMicrotask(() => node.addEventListener('audioprocess', ({ outputBuffer }) => {
                const isLoud = outputBuffer.getChannelData(0).some((sample) => sample > 0.01);
                if (document.body.classList.toggle('sounding', isLoud)) {
                    document.body.classList.add('heard');
                }
            }));
            return node;
        };
    });
    await visit(page);
    await reach(page, 'menu');
    await page.mouse.click(630, 200);
    await page.locator('body.heard').waitFor();

    // Without music, what is heard next is the gun, whose sound comes after its level has begun.
    host.withheld = /music|sounds/;
    await drop(page, { 'hall.cmap': hall('Hall') });
    await reach(page, 'playing');
    await until(() => page.evaluate(() => !document.body.classList.contains('sounding')));
    host.withheld = /music/;
    await page.evaluate(() => document.body.classList.remove('heard'));
    await until(async () => {
        await press(page, 'Control');
        return page.evaluate(() => document.body.classList.contains('heard'));
    });
    await press(page, 'Escape');
    await reach(page, 'menu');

    await page.setViewportSize({ width: 500, height: 400 });
    await page.locator('canvas[width="500"][height="400"]').waitFor();
    await press(page, 'F11');
    await page.waitForFunction(() => document.fullscreenElement !== null);
    await frames(page, 2);
    await page.click('#full-screen');
    await page.waitForFunction(() => document.fullscreenElement === null);
}));

test('a gamepad plays', () => withPage({}, async (page) => {
    await visit(page);
    await reach(page, 'menu');
    await drop(page, { 'hall.cmap': hall('Hall') });
    await reach(page, 'playing');
    const pad = await page.evaluateHandle(() => {
        const gamepad = {
            id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
            get timestamp() {
                return performance.now();
            },
        };
        Object.assign(navigator, { getGamepads: () => [gamepad] });
        dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
        return gamepad;
    });
    // SDL takes a stick's first reading as its rest.
    for (const tilt of [0, -0.01, -0.5, -1]) {
        await frames(page, 3);
        await pad.evaluate(({ axes }, value) => axes.splice(1, 1, value), tilt);
    }
    await frames(page, 20);
    await pad.evaluate(({ buttons }) => buttons.splice(9, 1, { pressed: true, value: 1 }));
    await reach(page, 'menu');
    assert.ok(playerOf(await replayLatest(page)).x > 2.5);
}));

const PHONE = { viewport: { width: 780, height: 360 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

test('fingers walk, aim, fire and work the menus', () => withPage(PHONE, async (page) => {
    await visit(page);
    await reach(page, 'menu');
    await drop(page, { 'hall.cmap': hall('Hall') });
    await reach(page, 'playing');
    fs.writeFileSync(path.join(scratch, 'hall.cmap'), hall('Hall'));
    const screen = await page.context().newCDPSession(page);
    /** @param {number} x @param {number} y @param {number} right @param {number} down */
    const swipe = async (x, y, right, down) => {
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
        const touchPoints = [{ x: x + right, y: y + down }];
        await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
        await frames(page, 20);
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe(110, 220, 0, -50);
    await swipe(400, 150, 60, 0);
    await page.getByText('Fire', { exact: true }).tap();
    await frames(page, 20);
    await look(page, 'phone');
    const corner = await pixelsOf(page, await page.screenshot({ clip: { x: 480, y: 310, width: 40, height: 40 } }));
    assert.ok(corner.some((value, i) => i % 4 < 3 && value > 20), 'the picture fills a dense screen');
    await page.getByText('Menu', { exact: true }).tap();
    await reach(page, 'menu');
    await look(page, 'phone-menu');
    const events = await replayLatest(page);
    const player = playerOf(events);
    assert.ok(player.x > 2.5 && player.angle > 270 && player.angle < 359);
    assert.notDeepEqual(endOf(events).players[0].ammo, endOf(native('sim', 'hall.cmap')).players[0].ammo);
    await page.getByText('Back', { exact: true }).tap();
    await reach(page, 'playing');
}));
