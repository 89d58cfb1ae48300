/** Bounds one memory, however long the fights. Beyond it, answers are only worked out again. */
const MOST_BRANCHES = 30_000;

/** Answers that the fights of one forecast share, as a tree: `memory.about(archer).about(target).recall(work)`. */
export class Memory<Value> {
  answer?: Value;
  #branches?: Map<unknown, Memory<Value>>;

  constructor(readonly room = { left: MOST_BRANCHES }) {}

  about(thing: unknown): Memory<Value> {
    const known = this.#branches?.get(thing);
    if (known) return known;
    const branch = new Memory<Value>(this.room);
    if (this.room.left-- > 0) (this.#branches ??= new Map()).set(thing, branch);
    return branch;
  }

  recall(work: () => Value): Value {
    return (this.answer ??= work());
  }
}
