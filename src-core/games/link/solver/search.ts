import type { Random } from '../../../random.ts';
import type { Pair } from '../board.ts';

/** A depth-first search that can be stopped and begun again in another order, keeping what it has learnt. */
export abstract class Search {
  /** The pairs of tiles removed on the way to the present position. After a win, the solution. */
  readonly line: Pair[] = [];
  protected visited = 0;
  private limit = 0;
  protected readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  /** True for a win, false for a proof that there is none, undefined when the nodes ran out first. */
  attempt(nodes: number): boolean | undefined {
    this.limit = this.visited + nodes;
    return this.wins() || (this.stopped ? undefined : false);
  }

  /** False may only mean that the search was stopped. */
  protected abstract wins(): boolean;

  protected get stopped(): boolean {
    return this.visited > this.limit;
  }

  /** Counts a position, and says whether there were nodes left for it. */
  protected visit(): boolean {
    return ++this.visited <= this.limit;
  }
}
