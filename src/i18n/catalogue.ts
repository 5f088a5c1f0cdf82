import { DEFAULT_LANGUAGE, type Language, language } from './language.ts';

/** A catalogue, or a part of one. */
export interface TextSource<Text> {
  /** In the language on show. */
  readonly current: Text;
}

/** Picks a sentence from a catalogue. An error or a notice carries one, and is worded only when it is shown. */
export type Phrase = () => string;

/** For a `KeyList`. */
export type Rows = readonly (readonly [term: string, meaning: string])[];

type ImportFile<Texts> = (language: Language) => Promise<{ texts: Texts }>;

/** Those of every chunk that has been loaded. */
const catalogues: Catalogue<unknown>[] = [];
let latestWanted = DEFAULT_LANGUAGE;

/** The text of one area of the app, which has a file for each language. */
export class Catalogue<Texts> implements TextSource<Texts> {
  private readonly importFile: ImportFile<Texts>;
  private readonly loaded = new Map<Language, Texts>();

  constructor(importFile: ImportFile<Texts>, builtIn?: Texts) {
    this.importFile = importFile;
    if (builtIn) this.loaded.set(DEFAULT_LANGUAGE, builtIn);
    catalogues.push(this);
  }

  get current(): Texts {
    const texts = this.loaded.get(language.value);
    if (!texts) throw new Error('Text was read before it had loaded. Load its chunk through withText().');
    return texts;
  }

  part<Key extends keyof Texts>(key: Key): TextSource<Texts[Key]> {
    const whole = this;
    return {
      get current(): Texts[Key] {
        return whole.current[key];
      },
    };
  }

  has(wanted: Language): boolean {
    return this.loaded.has(wanted);
  }

  async load(wanted: Language): Promise<void> {
    this.loaded.set(wanted, (await this.importFile(wanted)).texts);
  }
}

export function phrase<Text>(source: TextSource<Text>, select: (text: Text) => string): Phrase {
  return () => select(source.current);
}

function lacking(wanted: Language): Catalogue<unknown>[] {
  return catalogues.filter((catalogue) => !catalogue.has(wanted));
}

export async function loadCatalogues(wanted: Language): Promise<void> {
  await Promise.all(lacking(wanted).map((catalogue) => catalogue.load(wanted)));
}

/** Waits for a chunk, and then for the text that it shows. */
export async function withText<Chunk>(loading: Promise<Chunk>): Promise<Chunk> {
  const chunk = await loading;
  while (lacking(language.value).length > 0) await loadCatalogues(language.value);
  return chunk;
}

/** Loads the language and then shows it, unless another has been asked for since. If it fails, nothing changes. */
export async function switchLanguage(wanted: Language): Promise<void> {
  latestWanted = wanted;
  // A chunk that arrives meanwhile brings a catalogue of its own.
  while (wanted === latestWanted && lacking(wanted).length > 0) await loadCatalogues(wanted);
  if (wanted === latestWanted) language.set(wanted);
}
