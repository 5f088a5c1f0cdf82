/** Undoes whatever returned it. */
export type Stop = () => void;

/** A value that tells its listeners when it changes. */
export class Observable<Value> {
  private current: Value;
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(initial: Value) {
    this.current = initial;
  }

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (Object.is(value, this.current)) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  watch(listener: (value: Value) => void): Stop {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export type ReadonlyObservable<Value> = Pick<Observable<Value>, 'value' | 'watch'>;
