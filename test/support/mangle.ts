import fc from 'fast-check';

const ODD_VALUES = [null, -1, 0, 1, 2, 7, 0.5, 127, 1e9, -1e9, '', 'x', '__proto__', true, false, [], [0], {}];

/** One to three faults, each at the end of a random walk into the data: a part is dropped, doubled, or replaced. */
export function mangled(original: unknown) {
  const fault = fc.record({
    walk: fc.array(fc.nat(), { minLength: 1, maxLength: 9, size: 'max' }),
    harm: fc.constantFrom('drop', 'double', 'nudge', 'nudge', 'replace', 'replace'),
    value: fc.constantFrom(...ODD_VALUES),
  });
  return fc.array(fault, { minLength: 1, maxLength: 3 }).map((faults) => {
    const data = structuredClone(original);
    for (const one of faults) spoil(data, one);
    return data;
  });
}

function spoil(part, { walk: [turn, ...rest], harm, value }) {
  const keys = Object.keys(part);
  const key = keys[turn % keys.length];
  if (key === undefined) return;
  const child = part[key];
  if (rest.length > 0 && typeof child === 'object' && child !== null) {
    spoil(child, { walk: rest, harm, value });
  } else if (harm === 'drop' && Array.isArray(part)) {
    part.splice(Number(key), 1);
  } else if (harm === 'drop') {
    delete part[key];
  } else if (harm === 'double' && Array.isArray(part)) {
    part.push(structuredClone(child));
  } else if (harm === 'nudge' && typeof child === 'number') {
    part[key] = child + (turn % 7) - 3;
  } else {
    part[key] = structuredClone(value);
  }
}
