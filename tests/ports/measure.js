// node measure.js speed [ROUNDS]   a 720p frame in Chromium, against the native portable renderer
// node measure.js pauses           the longest that each kind of load holds the page's thread
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../packaging/web/program.js';
import {
    browser, cmake, drop, exitTo, finish, frames, native, pressUntil, reach, scratch, startCommands, until,
    visit, withPage,
} from './rig.js';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, tdur?: number }} TraceEvent */

const SCENES = ['hall', 'terraces'];

/**
 * They take turns, and the least time of each counts.
 * @param {Page} page
 */
async function speed(page) {
    const stems = SCENES.map((scene) => path.join(ROOT, 'docs/bench', scene));
    const files = stems.flatMap((stem) => [`${stem}.cmap`, `${stem}.camera`]);
    const relaxed = await startCommands(page, files, true);
    const plain = await startCommands(await page.context().newPage(), files, false);
    for (const stem of stems) {
        const words = ['bench', `${stem}.cmap`, '--camera', `${stem}.camera`, '--size', '1280x720',
            '--threads', '1', '--json'];
        let least = [Infinity, Infinity, Infinity];
        for (let round = 0; round < Number(process.argv[3] ?? 20); round++) {
            const lines = [native(...words, '--renderer', 'portable'), (await relaxed(...words)).line,
                (await plain(...words)).line];
            least = least.map((ms, i) => Math.min(ms, JSON.parse(lines[i]).ms_per_frame));
        }
        const figures = least.map((ms) => `${ms.toFixed(2)} ms (${(ms / least[0]).toFixed(2)})`);
        console.log(`${path.basename(stem)}: native ${figures[0]}, Chromium ${figures[1]}, ` +
            `without relaxed SIMD ${figures[2]}`);
    }
}

/**
 * It counts the thread's own time, so that a busy machine adds little.
 * @param {Page} page
 * @param {string} label
 * @param {() => Promise<unknown>} load
 */
async function timePauses(page, label, load) {
    await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    await load();
    await page.waitForLoadState('networkidle');
    await frames(page, 30);
    /** @type {TraceEvent[]} */
    const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
    const frame = events.find((event) => event.name === 'FireAnimationFrame');
    const times = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === frame?.pid && tid === frame.tid)
        .map((event) => Math.round((event.tdur ?? 0) / 1000)).sort((a, b) => b - a);
    console.log(`${label}: ${times.slice(0, 5).join(', ')} ms`);
}

/** @param {Page} page */
async function pauses(page) {
    const maps = fs.readdirSync(path.join(ROOT, 'maps')).filter((name) => /^\d+-/.test(name));
    const state = () => page.getAttribute('body', 'data-state');
    /** @param {string} name @param {Buffer} bytes */
    const play = async (name, bytes) => {
        const title = await page.title();
        await drop(page, { [name]: bytes });
        await until(async () => await page.title() !== title && await state() !== 'loading');
    };
    console.log('The five longest tasks of');
    await timePauses(page, 'the title', () => visit(page).then(() => reach(page, 'menu')));
    await timePauses(page, 'the first level', () => pressUntil(page, 'Enter', 'playing'));
    await play('exit.cmap', exitTo(maps[1]));
    await timePauses(page, 'the next level', async () => {
        await pressUntil(page, 'e', 'menu');
        await pressUntil(page, 'Enter', 'playing');
    });
    cmake('chdir', `${ROOT}/examples`, 'cmake', '-E', 'tar', 'cf', `${scratch}/mod.zip`, '--format=zip', 'mod');
    await timePauses(page, 'a dropped mod', () => play('mod.zip', fs.readFileSync(`${scratch}/mod.zip`)));
    for (const query of ['descent=17', 'level=8']) {
        await timePauses(page, query, () => visit(page, `?${query}`).then(() => reach(page, 'playing')));
    }
}

await withPage({ viewport: { width: 1280, height: 720 } }, process.argv[2] === 'pauses' ? pauses : speed)
    .finally(finish);
