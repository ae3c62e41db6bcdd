/** Tells its listeners of something, in the order in which they began to listen. */
export class Signal<News = void> {
  readonly #listeners: ((news: News) => void)[] = [];

  listen(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  emit(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
