declare const RELEASE: { id: string; files: string[] };
