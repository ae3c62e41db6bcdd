// What the page keeps in the browser. Where site data is blocked, it lasts only as long as the page.

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

function inMemory(): Shelf {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

function shelf(open: () => Storage | null): Shelf {
  try {
    return open() ?? inMemory();
  } catch {
    return inMemory();
  }
}

export const keptForGood = shelf(() => localStorage);
export const keptForTab = shelf(() => sessionStorage);
