/** The one door for held controls. Fingers, keys and gamepads are its sources; a game hears only of actions. */
export class Controls<Action extends string> {
  private readonly held = new Map<Action, Map<string, number>>();
  private readonly onChange: (action: Action, strengthBefore: number) => void;
  private open = true;

  constructor(onChange: (action: Action, strengthBefore: number) => void) {
    this.onChange = onChange;
  }

  /** From 0 to 1: as hard as its strongest source pushes. */
  strength(action: Action): number {
    return Math.max(0, ...(this.held.get(action)?.values() ?? []));
  }

  /** From -1 to 1. */
  axis(negative: Action, positive: Action): number {
    return this.strength(positive) - this.strength(negative);
  }

  set(source: string, action: Action, strength: number): void {
    if (!this.open) return;
    const before = this.strength(action);
    const sources = this.held.get(action) ?? new Map<string, number>();
    this.held.set(action, sources.set(source, strength));

    if (this.strength(action) !== before) this.onChange(action, before);
  }

  releaseAll(): void {
    for (const [action, sources] of this.held) {
      for (const source of sources.keys()) this.set(source, action, 0);
    }
  }

  /** While disabled, nothing is held and nothing can be pressed. */
  enable(enabled: boolean): void {
    if (!enabled) this.releaseAll();
    this.open = enabled;
  }
}
