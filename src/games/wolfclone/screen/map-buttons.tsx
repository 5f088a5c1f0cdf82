import type { VNode } from 'preact';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { CLOSE, Icon, MINUS, PLUS } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { wolfcloneText } from '../text/index.ts';
import styles from './screen.module.css';
import { type Steering, ZOOM_STEP } from './steering.ts';

const FOLDED_MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14';

/** The small map is drawn on the canvas, under a clear button. */
export function MapButtons({ map, smallMap }: { map: Steering['map']; smallMap: boolean }): VNode {
  const text = useText(wolfcloneText);
  const isClear = smallMap && !map.isOpen;
  return (
    <>
      <PressButton
        variant="bare"
        class={isClear ? styles.map : styles.round}
        label={text.map}
        pressed={map.isOpen}
        onPress={map.toggle}
      >
        {!isClear && <Icon path={map.isOpen ? CLOSE : FOLDED_MAP} />}
      </PressButton>
      {map.isOpen && (
        <>
          <PressButton variant="bare" class={styles.round} label={text.zoomIn} onPress={() => map.zoomBy(ZOOM_STEP)}>
            <Icon path={PLUS} />
          </PressButton>
          <PressButton
            variant="bare"
            class={styles.round}
            label={text.zoomOut}
            onPress={() => map.zoomBy(1 / ZOOM_STEP)}
          >
            <Icon path={MINUS} />
          </PressButton>
        </>
      )}
    </>
  );
}
