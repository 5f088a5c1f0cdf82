import { type Phrase, phrase, type TextSource } from '../i18n/catalogue.ts';
import { linkText } from './text/index.ts';

const LONGEST_SEED = 64;
const SWITCHES: Record<string, boolean> = {
  on: true,
  true: true,
  yes: true,
  1: true,
  off: false,
  false: false,
  no: false,
  0: false,
};

/** A link that cannot be opened. Its reason names the parameter at fault. */
export class BadLink extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super();
    this.reason = reason;
  }

  override get message(): string {
    return this.reason();
  }

  /** `allowed` ends the sentence “In this link, "size" must be ...”. */
  static mustBe(parameter: string, allowed: Phrase): BadLink {
    return new BadLink(phrase(linkText, (text) => text.mustBe(parameter, allowed())));
  }
}

/** A link's parameters. Each reader gives undefined for one that is absent or empty, and throws `BadLink` for a bad one. */
export class Link {
  private readonly pairs: [name: string, value: string][];

  constructor(query: string) {
    // Mail programs leave `&amp;`, and some trackers add their own `?` or `#` part.
    const tidy = query.replace(/&amp;|[?#]/gi, '&');
    this.pairs = [...new URLSearchParams(tidy)].map(([name, value]) => [squeeze(name).toLowerCase(), squeeze(value)]);
  }

  /** Keeps letter case, for packed data. */
  exact(name: string): string | undefined {
    const [first, ...others] = this.valuesOf(name);
    if (others.some((other) => other.toLowerCase() !== first?.toLowerCase())) {
      throw refusal(name, (text) => text.givenOnce);
    }
    return first;
  }

  text(name: string, longest: number): string | undefined {
    const value = this.exact(name)?.toLowerCase();
    if (value === undefined || value.length <= longest) return value;
    throw refusal(name, (text) => text.shortText(longest));
  }

  seed(): string | undefined {
    return this.text('seed', LONGEST_SEED);
  }

  whole(name: string, least: number, most: number): number | undefined {
    const value = this.exact(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw refusal(name, (text) => text.wholeNumber(least, most));
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.exact(name)?.toLowerCase();
    const choice = choices.find((one) => one === value);
    if (value === undefined || choice !== undefined) return choice;
    throw refusal(name, (text) => text.oneOf(choices));
  }

  onOff(name: string): boolean | undefined {
    const value = this.exact(name)?.toLowerCase();
    if (value === undefined) return undefined;
    if (Object.hasOwn(SWITCHES, value)) return SWITCHES[value];
    throw refusal(name, (text) => text.oneOf(['on', 'off']));
  }

  /** The same for every spelling of one link. Null if it has none of these parameters. */
  identity(parameters: readonly string[]): string | null {
    const given = [...parameters].sort().flatMap((name) => {
      const value = this.exact(name)?.toLowerCase();
      return value === undefined ? [] : [`${name}=${value}`];
    });
    return given.length > 0 ? given.join('&') : null;
  }

  private valuesOf(wanted: string): string[] {
    return this.pairs.filter(([name, value]) => name === wanted && value !== '').map(([, value]) => value);
  }
}

/** Makes a game's refusals from the `badLink` part of its text. */
export function refusalsOf<Reasons>(
  source: TextSource<{ badLink: Reasons }>,
): (say: (reasons: Reasons) => string) => BadLink {
  return (say) => new BadLink(phrase(source, ({ badLink }) => say(badLink)));
}

export type LinkParameters = Readonly<Record<string, string | number>>;

export function queryOf(parameters: LinkParameters): string {
  return String(new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)])));
}

function refusal(parameter: string, allowed: (text: typeof linkText.current) => string): BadLink {
  return BadLink.mustBe(parameter, phrase(linkText, allowed));
}

function squeeze(text: string): string {
  return text.replace(/[\s\u200b]/g, '');
}

/** A seed for a game that no link has fixed; also the id of a save. */
export function randomSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}
