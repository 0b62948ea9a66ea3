// What `build.ts` provides.

declare const WORKER_SCRIPT: string;
/** The WebAssembly, gzipped and in base 64. */
declare const PACKED_CORE: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "wolfev-core" {
  export interface Core {
    FS: typeof FS;
    WORKERFS: Emscripten.FileSystemType;
    stringToNewUTF8(text: string): number;
    _wolfev_answer(request: number): number;
    _wolfev_output(): number;
    _wolfev_output_size(): number;
    HEAPU8: Uint8Array;
    _free(address: number): void;
  }

  export default function start(options: {
    wasmBinary: ArrayBuffer;
    cp932(decodes: boolean, bytes: Uint8Array): Uint8Array | undefined;
  }): Promise<Core>;
}
