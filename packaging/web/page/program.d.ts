/** Emscripten writes program.js. */
declare const createModule: import('./types').CreateModule;
export default createModule;
