import { visit } from 'jsonc-parser';

/** `line` counts from 1. */
export type JsonFault = { cause: 'empty' | 'cut-off' | 'syntax' | 'too-deep'; line: number };

/** jsonc-parser recurses. This is far more than any of our files has, and far less than fills the stack. */
const DEEPEST_NESTING = 500;

/** Thrown, as nothing else stops the parser before the end of the text. */
class FaultFound {
  readonly fault: JsonFault;

  constructor(cause: JsonFault['cause'], linesBefore: number) {
    this.fault = { cause, line: linesBefore + 1 };
  }
}

/** The first thing that keeps a text from being JSON. */
export function findJsonFault(whole: string): JsonFault | undefined {
  const text = whole.trimEnd();
  if (text === '') return { cause: 'empty', line: 1 };
  let depth = 0;

  function enter(_offset: number, _length: number, line: number): void {
    depth++;
    if (depth > DEEPEST_NESTING) throw new FaultFound('too-deep', line);
  }

  function leave(): void {
    depth--;
  }

  function onError(_code: number, offset: number, length: number, line: number): void {
    const endsEarly = offset === text.length;
    const endsInsideValue = depth > 0 && offset + length === text.length && !'}]'.includes(text.charAt(offset));
    throw new FaultFound(endsEarly || endsInsideValue ? 'cut-off' : 'syntax', line);
  }

  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(text, visitor, { disallowComments: true });
    return undefined;
  } catch (error) {
    if (error instanceof FaultFound) return error.fault;
    throw error;
  }
}
