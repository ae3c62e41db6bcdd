// Every limit of the bridge. docs/real-pages.md states them.

export const MAX_STEPS = 40;
export const MAX_LISTED_CHANGES = 20;

/** The server waits 5 s for a reply. The rest is for the last reading and the way back. */
export const BATCH_MS = 4300;

export const MAX_VISITED_ELEMENTS = 100_000;
export const MAX_DEPTH = 500;

/** At three bytes a character, this still fits in the protocol's 4 MiB. */
export const MANIFEST_CHARACTERS = 1_200_000;
export const TEXT_CHARACTERS = 20_000;

export const MAX_PARAGRAPH = 1000;
export const MAX_LABEL = 200;
export const MAX_VALUE = 10_000;
export const MAX_OPTIONS = 1000;
export const MAX_FILL = 100_000;
