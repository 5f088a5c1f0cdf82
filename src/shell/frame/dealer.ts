import type { Day } from '../../engine/days.ts';
import type { Shapes } from '../../engine/game.ts';
import { slotOf, slotsInUse, type Terms, withTakenBack } from '../../storage/saves.ts';
import type { Dealt, Disk } from '../../ui/disk.ts';
import { BadLink, Link, randomSeed } from '../../ui/link.ts';
import { notify } from '../../ui/notice.ts';
import { cancelSearch } from '../../ui/search.ts';
import { inEveryLanguage } from '../../ui/text.ts';
import { DAILY_SLOT, dailyBoard, FRIEND_SLOT, isChallenge, readChallenge, withToBeat } from '../challenge/link.ts';
import { dropParameters, goHome } from '../navigation.ts';
import { boardOf } from './open-game.ts';
import type { Session } from './session.ts';
import { frameText } from './text.ts';

/** Decides which game is on screen: a link's, a saved one, a new one, or the one that was replaced. */
export class Dealer {
  private readonly name: string;
  private readonly disk: Disk;
  private readonly session: Session;
  private queue: Promise<void> = Promise.resolve();
  private withdrawOffer: (() => void) | undefined;
  /** The slot of the challenge that the player last stepped out of. */
  private interrupted: string | null = null;
  private ended = false;

  constructor(name: string, disk: Disk, session: Session) {
    this.name = name;
    this.disk = disk;
    this.session = session;
  }

  followLink(query: string): void {
    cancelSearch();
    this.change(true, () => this.openLink(new Link(query)));
  }

  /** After a challenge it is another try at the same board, and otherwise a new game. */
  playAgain(): void {
    const game = this.session.game.value;
    const board = game && isChallenge(game.terms) && boardOf(game, this.disk);
    if (board) this.change(false, () => this.openLink(new Link(withToBeat(board, game.terms.toBeat))));
    else this.newGame();
  }

  newGame(atRest = false): void {
    const status = this.session.game.value?.status ?? null;
    this.changeByHand(atRest, () => this.deal(this.disk.fresh(this.disk.options.value, status)));
  }

  start(dealt: Dealt<Shapes>): void {
    this.changeByHand(false, () => this.deal(dealt));
  }

  resume(slot: string, otherwise = (): Dealt<Shapes> => this.disk.fresh(this.disk.options.value, null)): void {
    this.changeByHand(false, async () => {
      if (!(await this.openSlot(slot))) await this.deal(otherwise());
    });
  }

  goBack(slot: string): void {
    this.resume(this.interrupted ?? slot);
  }

  takeBack(slot: string): void {
    this.changeByHand(true, async () => {
      await slotOf(this.name, slot).update(withTakenBack);
      await this.openSlot(slot);
    });
  }

  /** The offer to take a game back lapses once the new one is under way. The menu keeps it. */
  lapse(): void {
    this.withdrawOffer?.();
  }

  end(): void {
    this.ended = true;
    this.lapse();
    cancelSearch();
  }

  private changeByHand(atRest: boolean, work: () => Promise<void>): void {
    this.change(atRest, async () => {
      const before = this.session.game.value;
      await work();
      const after = this.session.game.value;
      if (this.ended || after?.sitting === before?.sitting) return;
      dropParameters();
      if (before && before.slot !== after?.slot) {
        this.interrupted = isChallenge(before.terms) && !before.status.over ? before.slot : null;
      }
    });
  }

  /** One change at a time, each after the game on screen has been saved. */
  private change(atRest: boolean, work: () => Promise<void>): void {
    const { session } = this;
    this.queue = this.queue.then(async () => {
      if (this.ended) return;
      this.lapse();
      try {
        await session.settle();
        await work();
      } catch (error) {
        if (!(error instanceof BadLink)) console.error(error);
        session.fail(error instanceof BadLink ? { kind: 'link', words: error.words } : { kind: 'crashed' });
      }
      if (this.ended || session.trouble.value) return;
      if (session.game.value) session.pace.open(atRest);
      // The search for the very first board was cancelled, so there is nothing to show.
      else goHome();
    });
  }

  private async openLink(link: Link): Promise<void> {
    const { name, disk } = this;
    const { day, toBeat } = readChallenge(link, disk, Date.now());
    const [slots, options] = await Promise.all([slotsInUse(name), disk.options.load()]);
    if (day) return this.openDaily(day, toBeat);

    const board = link.identity(disk.parameters);
    const identity = board && withToBeat(board, toBeat);
    for (const { name: slot, save } of slots) {
      // A challenge that was only looked at is not the game in progress.
      const isWanted = identity ? save.link === identity : save.begun || !isChallenge(save);
      if (isWanted && (await this.openSlot(slot))) return;
    }
    if (!identity) return this.deal(disk.fresh(options, null));
    const deal = await disk.fromLink(link, options);
    await this.deal(deal && toBeat !== undefined ? { ...deal, slot: FRIEND_SLOT } : deal, { link: identity, toBeat });
  }

  /** Two days can be unfinished at once: the one in the slot, and the one that it replaced. */
  private async openDaily(day: Day, toBeat: number | undefined): Promise<void> {
    const slot = slotOf(this.name, DAILY_SLOT);
    const { current, replaced } = await slot.load();
    if (current?.day !== day && replaced?.day === day) await slot.update(withTakenBack);
    if (slot.value.current?.day === day && (await this.openSlot(DAILY_SLOT, toBeat))) return;
    const setup = await this.disk.daily?.setup(day);
    if (setup) await this.deal({ setup, slot: DAILY_SLOT }, { link: dailyBoard(day), day, toBeat });
  }

  private async deal(dealt: Dealt<Shapes>, terms: Omit<Terms, 'id'> = { link: null }): Promise<void> {
    const deal = await dealt;
    if (!deal || this.ended) return;
    const { setup, slot } = deal;
    const replaces = slot !== null && (await slotOf(this.name, slot).load()).current?.begun;
    await this.session.open({ setup }, slot, { ...terms, id: randomSeed() });
    if (!replaces || this.ended) return;
    this.withdrawOffer = notify({
      words: inEveryLanguage(frameText, (text) => text.replaced),
      action: { name: inEveryLanguage(frameText, (text) => text.takeBack), run: () => this.takeBack(slot) },
    });
  }

  /** Returns false if the slot holds nothing that can be played. */
  private async openSlot(name: string, toBeat?: number): Promise<boolean> {
    const slot = slotOf(this.name, name);
    await slot.load();
    // The save itself, and then the last good copy of it.
    for (let tries = 0; tries < 2 && slot.value.current; tries++) {
      const { snapshot, time, begun, ...terms } = slot.value.current;
      const refusal = await this.session.open({ snapshot }, name, { ...terms, toBeat: toBeat ?? terms.toBeat });
      if (refusal === 'newer') this.session.fail({ kind: 'newer' });
      if (refusal !== 'damaged') return true;
      await slot.distrust();
    }
    return false;
  }
}
