import { type noGuessDeal, plainDeal } from '../../../src-core/games/mines/dealer.ts';
import type { Action, State } from '../../../src-core/games/mines/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { Background } from '../../play/background.ts';
import type { Host } from '../../play/scene.ts';

const QUESTION = phrase(
  '这样的大小和雷数，没能排出不用猜的雷区。',
  'No field without guessing was found for this size and number of mines.',
);
const ANSWERS = [
  phrase('调整雷区', 'Change the field'),
  phrase('玩随机雷区（不计排名）', 'Play a random one, unranked'),
];

/** Deals, on a thread of its own, the rare field that the rules could not deal at once. */
export class SlowDealer {
  private job?: { readonly first: number };
  private readonly dealer = new Background<typeof noGuessDeal>(
    () => new Worker(new URL('./deal.worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>) {
    this.host = host;
  }

  /** Starts or stops work, as the state asks. */
  follow(): void {
    const first = this.host.live ? this.host.state.waiting.at(0) : undefined;
    if (first === this.job?.first) return;
    this.stop();
    if (first !== undefined) void this.deal(first);
  }

  stop(): void {
    this.dealer.stop();
    this.job = undefined;
  }

  private async deal(first: number): Promise<void> {
    const { host } = this;
    const job = (this.job = { first });
    const deal = await this.dealer.run(host.state);
    if (this.job !== job) return;
    if (deal) {
      const [, ...later] = host.state.waiting;
      host.play(deal);
      for (const cell of later) host.play({ type: 'open', cell });
      return;
    }

    const answer = await host.ask(QUESTION, ANSWERS);
    if (answer === 1) host.play(plainDeal(host.state));
    else host.play({ type: 'withdraw' });
    if (answer === 0) host.run('modes');
  }
}
