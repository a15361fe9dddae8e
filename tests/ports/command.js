// node command.js PROGRAM.mjs COMMAND [ARGUMENT...]
// Runs a command of the browser's program. It sees the files that its arguments name, and those
// that it makes are put in the current folder.
import fs from 'node:fs';
import path from 'node:path';
import { listFiles, putFile } from '../../packaging/web/page/game.js';
import { gameFiles, startProgram } from '../../packaging/web/program.js';

const [program, ...words] = process.argv.slice(2);
const game = await startProgram(path.resolve(program), gameFiles(), {
    quit(status) {
        process.exitCode = status;
    },
});
game.fs.mkdirTree('/work');
game.fs.chdir('/work');
const inputs = words.filter((word) => fs.existsSync(word) && fs.statSync(word).isFile());
inputs.forEach((word) => putFile(game.fs, path.resolve('/work', word), fs.readFileSync(word)));
const given = new Set(listFiles(game.fs, '/work'));
game.module.callMain(words);
for (const made of listFiles(game.fs, '/work').filter((file) => !given.has(file))) {
    fs.writeFileSync(path.relative('/work', made), game.fs.readFile(made));
}
