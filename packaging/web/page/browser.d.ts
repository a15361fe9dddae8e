/** Every browser with WebAssembly SIMD has it, but Debian's TypeScript does not know it. */
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: 'gzip');
}

interface Navigator {
    keyboard?: { lock(): Promise<void> };
}
