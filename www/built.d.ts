// What build/bundle.js supplies to the scripts that it bundles.

declare module "built:bindings" {
  export default function init(options: { module_or_path: Response | ArrayBuffer | URL }): Promise<unknown>;
  export function initSync(options: { module: Uint8Array }): unknown;
  export function calculate(game: unknown, inputs: unknown, options?: unknown): unknown;
  export function readMonsters(game: unknown, source: unknown): unknown;
  export class Widget {
    constructor(root: Element, attributes: string[], app: string, onShare: () => void);
    update(attributes: string[]): void;
    clear(): void;
  }
}

/** The wasm, gzipped, in base 64. */
declare module "built:packed-wasm" {
  const packed: string;
  export default packed;
}

declare module "built:styles" {
  const styles: string;
  export default styles;
}

/** True on the site, and false in the npm package. */
declare const IS_BESIDE_APP: boolean;
