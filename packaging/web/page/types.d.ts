/** The parts of Emscripten's file system that the page uses. */
export interface FileSystem {
    open(path: unknown, flags: unknown, mode?: unknown): { path: string };
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
    stat(path: string): { mode: number; size: number; ino: number; mtime: Date };
    utime(path: string, readMs: number, writtenMs: number): void;
    isDir(mode: number): boolean;
    chdir(path: string): void;
}

/** exports.h, without the prefix. */
export interface Calls {
    open(map: string, descent: string, pack: string, skill: number): boolean;
    frame(): number;
    close(): void;
    find_level(name: string, pack: string): string;
    level_title(): string;
    touch_files(): boolean;
    resume_load(hasFiles: boolean): void;
    survey(map: string): boolean;
    tune_arrived(name: string): void;
    sounds_arrived(): void;
    picture_arrived(): void;
    autosave(): void;
    set_full_screen(fullScreen: boolean): void;
    set_pixel_ratio(ratio: number): void;
    set_fingertip(size: number): void;
    typed(): string;
    type(text: string): void;
    has_control(name: string): boolean;
    hold_control(name: string, down: boolean): void;
    pause(): void;
    look(right: number, down: number): void;
    point(x: number, y: number, clicks: boolean): void;
    drop(path: string): void;
    draw_preview(map: string, png: string): boolean;
    zip(folder: string, zip: string): string;
    unzip(zip: string, folder: string): string;
}

export interface Module {
    FS: FileSystem;
    SDL2?: { audioContext?: AudioContext };
    callMain(words: string[]): void;
    ccall(name: string, result: string, types: string[], values: unknown[]): unknown;
}

export interface ModuleOptions {
    wasmBinary: Uint8Array;
    canvas?: HTMLCanvasElement;
    locateFile?(name: string): string;
    print?(line: string): void;
    printErr?(line: string): void;
    quit?(status: number, reason: unknown): void;
}

export type CreateModule = (options: ModuleOptions) => Promise<Module>;

export interface Game extends Calls {
    module: Module;
    fs: FileSystem;
}

/** One download: its files, end to end, in gzip. `size` is that of the download. */
export interface Bundle {
    name: string;
    size: number;
    files: [path: string, size: number][];
}

/** An instruction's bytes, and the places in the program where they may go. */
export interface Swap {
    bytes: number[];
    places: number[];
}

/** What make-site.js writes. */
export interface Manifest {
    program: Bundle;
    relaxed: Swap[];
    title: Bundle;
    others: Bundle[];
}
