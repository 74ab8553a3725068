const mostKept = 100;

/** A value with its undo and redo. */
export class Timeline<Value> {
  private past: Value[] = [];
  private future: Value[] = [];

  constructor(public present: Value) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  add(value: Value): void {
    this.past = [...this.past.slice(1 - mostKept), this.present];
    this.present = value;
    this.future = [];
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.present);
    this.present = value;
  }
}
