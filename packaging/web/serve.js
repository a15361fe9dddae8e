// node serve.js SITE [PORT]
// Serves a folder to this computer alone, with no more than any static host would say.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string | undefined>} */
const TYPES = {
    '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json',
    '.png': 'image/png', '.txt': 'text/plain; charset=utf-8',
};

/**
 * @param {string} site
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 */
export async function answer(site, request, response) {
    try {
        const name = decodeURIComponent((request.url ?? '/').split('?')[0]).replace(/\/$/, '/index.html');
        // From the root, so that no name climbs out of the site.
        const bytes = await fs.promises.readFile(path.join(site, path.resolve('/', name)));
        response.writeHead(200, {
            'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream',
            'Content-Length': bytes.length,
        }).end(bytes);
    } catch {
        response.writeHead(404).end();
    }
}

if (fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
    const [site, port = '8000'] = process.argv.slice(2);
    http.createServer((request, response) => answer(site, request, response))
        .on('error', (error) => {
            console.error(`Cannot serve on port ${port}: ${error.message}. Name another with --port.`);
            process.exitCode = 1;
        })
        .listen(Number(port), '127.0.0.1',
            () => console.log(`Play at http://localhost:${port}/ and stop with Ctrl+C.`));
}
