import { entrances, type Layout, squareAt } from '../../src/games/antimatter/rules/chamber.ts';
import { fly, type Ray, rayAt, shoot } from '../../src/games/antimatter/rules/rays.ts';
import { judge } from '../../src/games/antimatter/rules/score.ts';
import { TECHNIQUES } from '../../src/games/antimatter/rules/techniques.ts';
import { ATOM, OPEN } from '../../src/games/antimatter/solver/grid.ts';
import { positionOf, squaresHolding } from '../../src/games/antimatter/solver/position.ts';
import { reason } from '../../src/games/antimatter/solver/steps.ts';
import { seededChance, shuffled } from '../../src/lib/chance.ts';

/** A player who knows the techniques and nothing more, and fires along whichever path crosses most open squares. */
export function scoreByTechniques(layout: Layout): number {
  const { size } = layout;
  const chance = seededChance('plain player');
  const rays: Ray[] = [];
  for (;;) {
    const position = positionOf({ size, atomCount: layout.atoms.length, rays }, { atoms: [], empty: [] });
    reason(position, TECHNIQUES);
    const atoms = squaresHolding(position, ATOM);
    const open = new Set(squaresHolding(position, OPEN));
    const openOnPath = (entrance: number): number =>
      fly({ size, atoms }, entrance)
        .path.slice(1, -1)
        .filter((point) => open.has(squareAt(size, point))).length;
    const unused = shuffled(chance, entrances(size)).filter((entrance) => !rayAt(rays, entrance));
    const [best] = unused.sort((a, b) => openOnPath(b) - openOnPath(a));
    if (position.atomsLeft === 0 || best === undefined) return judge(layout, rays, atoms).score;
    rays.push(shoot(layout, best));
  }
}
