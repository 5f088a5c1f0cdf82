import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import type { Box, Grid, Square as Spot } from '../../../lib/geometry.ts';
import { Board } from '../../../ui/board/board.tsx';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { useControls } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import type { Square } from '../rules/chamber.ts';
import { chapterOf } from '../rules/journey.ts';
import { strokeOver } from '../rules/marks.ts';
import { rayAt } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import { slideAim, spotOf, targetAt } from '../view/spots.ts';
import { keymap, PAD } from './keymap.ts';
import type { Lighting } from './lighting.ts';
import { targetName } from './names.ts';
import { isRoomy, otherTool, type Tool } from './tools.ts';

interface ChamberBoardProps {
  status: Status;
  play: Play<AntiMatter>;
  room: Box;
  grid: Grid;
  zoom: Zoom;
  tool: Tool;
  lighting: Lighting;
  enabled: boolean;
}

/** Says what each touch on the board means. */
export function ChamberBoard({ status, play, room, grid, zoom, tool, lighting, enabled }: ChamberBoardProps): VNode {
  const { size, phase, marks, puzzle, rays, ticked } = status;
  const { pointed, sketch } = lighting;
  const chapter = puzzle?.kind === 'journey' ? chapterOf(puzzle.board) : 0;
  const text = useText(antimatterText);
  const [aimed, setAimed] = useState<Spot | null>(null);
  const [painted, setPainted] = useState<Square[]>([]);
  const aim = aimed && targetAt(size, aimed);

  useLook(play, { grid, clip: room, aim, pointed, sketch, chapter, stroke: strokeOver(marks, painted) });
  useControls({
    enabled,
    keys: useKeys(keymap),
    pad: PAD,
    onPress: (action) => action === 'other' && aimed && markOther(aimed),
  });

  function squaresAt(spots: Spot[]): Square[] {
    return spots
      .map((spot) => targetAt(size, spot))
      .flatMap((target) => (target?.kind === 'square' ? [target.square] : []));
  }

  function nameOf(spot: Spot): string | null {
    const target = targetAt(size, spot);
    return target && targetName(text, status, target);
  }

  function describe(spot: Spot): string {
    const target = targetAt(size, spot);
    const isPointed = pointed.some((one) => JSON.stringify(one) === JSON.stringify(target));
    const ray = target?.kind === 'entrance' && rayAt(rays, target.entrance);
    const isTicked = ray && ticked.includes(ray.entrance);
    return [isPointed && text.hint, isTicked && text.trial.ticked].filter(Boolean).join(', ');
  }

  function choose(spot: Spot): void {
    const target = targetAt(size, spot);
    if (!target) return;
    if (target.kind === 'entrance') play.send({ kind: 'fire', entrance: target.entrance });
    else play.send({ kind: 'toggle', square: target.square, mark: tool });
    if (target.kind === 'square') learn('antimatter/guess');
    else if (!puzzle) learn('antimatter/fire');
  }

  /** On a marker, the other mark is its tick. */
  function markOther(spot: Spot): boolean {
    const target = targetAt(size, spot);
    if (!target || phase !== 'playing') return false;
    if (target.kind === 'entrance') {
      if (!rayAt(rays, target.entrance)) return false;
      play.send({ kind: 'tick', entrance: target.entrance });
    } else {
      play.send({ kind: 'toggle', square: target.square, mark: otherTool(tool) });
      learn('antimatter/press');
    }
    return true;
  }

  function paint(spots: Spot[], lifted: boolean): void {
    const squares = squaresAt(spots);
    if (lifted) play.send({ kind: 'mark', ...strokeOver(marks, squares) });
    if (lifted && squares.length > 1) learn('antimatter/paint');
    setPainted(lifted ? [] : squares);
  }

  return (
    <Board
      label={text.chamber}
      room={room}
      grid={grid}
      zoom={zoom}
      disabled={!enabled}
      nameOf={nameOf}
      describe={describe}
      namedBy={[status, text, JSON.stringify(pointed)]}
      spokenOf={pointed.map((target) => spotOf(size, target))}
      onChoose={choose}
      onAim={setAimed}
      aimAt={(under, start) => slideAim(size, start, under, !isRoomy(grid))}
      onLongPress={(spot) => isRoomy(grid) && markOther(spot)}
      paints={(start) => tool === 'empty' && phase === 'playing' && squaresAt([start]).length > 0}
      onPaint={paint}
    />
  );
}
