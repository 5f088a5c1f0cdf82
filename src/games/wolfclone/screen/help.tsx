import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../engine/numbers.ts';
import { createBrush, type Sprite } from '../../../engine/sprites.ts';
import { KeyList, Topic } from '../../../ui/help.tsx';
import { Illustration } from '../../../ui/illustration.tsx';
import { useText } from '../../../ui/text.ts';
import { useKept } from '../../../ui/watching.ts';
import { PICTURE_SIZE, type Picture, type SpriteName, type TextureName } from '../art/catalogue.ts';
import { sprite, texture } from '../art/pictures.ts';
import { fightText } from '../fight-text.ts';
import { helpText } from '../help-text.ts';
import { storedOptions } from '../options.ts';
import { wolfcloneText } from '../text.ts';

const WAYS_ON: TextureName[] = ['door-circle', 'switch-off', 'store-worn', 'exit'];
const MACHINES: SpriteName[] = ['chaser-windup', 'turret-windup', 'patroller-windup', 'barrel'];
const SUPPLIES: SpriteName[] = ['health-large', 'ammo', 'treasure', 'beacon-on'];
const BACKDROP = '#39434f';

function rowOf(pictures: Picture[]): Sprite {
  const width = pictures.length * PICTURE_SIZE;
  return {
    width,
    height: PICTURE_SIZE,
    paint(brush): void {
      const row = createBrush(width, PICTURE_SIZE);
      for (const [index, picture] of pictures.entries()) {
        const bytes = new Uint8ClampedArray(picture.slice().buffer);
        row.putImageData(new ImageData(bytes, PICTURE_SIZE), index * PICTURE_SIZE, 0);
      }
      brush.fillStyle = BACKDROP;
      brush.fillRect(-width / 2, -PICTURE_SIZE / 2, width, PICTURE_SIZE);
      brush.imageSmoothingEnabled = false;
      brush.drawImage(row.canvas, -width / 2, -PICTURE_SIZE / 2);
    },
  };
}

function TouchPicture({ fire, use }: { fire: string; use: string }): VNode {
  return (
    <svg viewBox="0 0 256 110" aria-hidden="true" fill="none" stroke="#e8eef4" stroke-width="2" font-size="9">
      <rect width="256" height="110" fill={BACKDROP} stroke="none" />
      <circle cx="48" cy="68" r="27" />
      <circle cx="52" cy="56" r="12" fill="#e8eef4" />
      <path d="M108 34h72M115 27l-7 7 7 7M173 27l7 7-7 7" stroke-linecap="round" stroke-linejoin="round" />
      <circle cx="144" cy="34" r="8" fill="#e8eef4" />
      <circle cx="216" cy="72" r="24" />
      <circle cx="166" cy="84" r="17" stroke="#ffc247" />
      <g fill="#fff" stroke="none" text-anchor="middle">
        <text x="216" y="75">
          {fire}
        </text>
        <text x="166" y="87">
          {use}
        </text>
      </g>
    </svg>
  );
}

export function Help(): VNode {
  const { kids } = useKept(storedOptions);
  const help = useText(helpText);
  const fight = useText(fightText(kids));
  const { use } = useText(wolfcloneText);
  const rows = useMemo(() => {
    const spritesOf = (names: SpriteName[]): Sprite => rowOf(names.map((name) => at(sprite(name, kids), 0)));
    const waysOn = rowOf(WAYS_ON.map((name) => at(texture(name), 0)));
    return { waysOn, machines: spritesOf(MACHINES), supplies: spritesOf(SUPPLIES) };
  }, [kids]);

  return (
    <>
      <Topic title={help.aim} picture={<Illustration sprite={rows.waysOn} />}>
        <p>{help.aimText}</p>
      </Topic>
      <Topic title={help.touch} picture={<TouchPicture fire={fight.fire} use={use} />}>
        <p>{help.touchText(fight.fire)}</p>
        <p>{help.mapText}</p>
      </Topic>
      <Topic title={fight.helpTitle} picture={<Illustration sprite={rows.machines} />}>
        <p>{fight.helpEnemies}</p>
        <p>{fight.helpBarrels}</p>
      </Topic>
      <Topic title={`${fight.health}, ${fight.ammo}`} picture={<Illustration sprite={rows.supplies} />}>
        <p>{fight.helpSupplies}</p>
      </Topic>
      <Topic title={help.keyboard}>
        <KeyList rows={help.desk(fight.fire)} />
        <p>{help.originalMouse(fight.fire)}</p>
      </Topic>
      <Topic title={help.gamepad}>
        <KeyList rows={help.pad(fight.fire)} />
      </Topic>
    </>
  );
}
