import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { at } from '../../lib/numbers.ts';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { useLoaded } from '../loading.ts';
import { licencesText, pageText } from '../text/index.ts';

/** The build writes the file. Each notice follows a rule, and its first paragraph names its libraries. */
async function fetchNotices(): Promise<string[]> {
  const response = await fetch('notices.txt');
  if (!response.ok) throw new Error(`notices.txt: ${response.status}`);
  return (await response.text()).split(/^={80}\n/m).slice(1);
}

function Notice({ notice }: { notice: string }): VNode {
  const [libraries, ...paragraphs] = notice.split(/\n{2,}/);
  return (
    <section lang="en">
      <h3>{libraries}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  );
}

/** Shown in the page, because an installed iOS app has no Back button to return from a file. */
function Notices(): VNode {
  const text = useText(licencesText);
  const [notices, setNotices] = useState<string[] | 'failed'>([]);
  const load = (): Promise<void> => fetchNotices().then(setNotices, () => setNotices('failed'));
  return (
    <details onToggle={(event) => event.currentTarget.open && load()}>
      <summary>
        <h2>{text.title}</h2>
        <Icon path={RIGHT} />
      </summary>
      {notices === 'failed' ? (
        <p role="alert">{text.failed}</p>
      ) : (
        notices.map((notice) => <Notice key={notice} notice={notice} />)
      )}
    </details>
  );
}

/** It comes all at once, or each game's credit would push the fold from under a finger. */
export function About(): VNode | null {
  const text = useText(pageText);
  const diskTexts = useLoaded(() => Promise.all(GAMES.map(({ loadText }) => loadText())));
  if (!diskTexts) return null;
  return (
    <>
      <p>{text.aboutApp}</p>
      <p>{text.unofficial}</p>
      {GAMES.map((listing, index) => (
        <section key={listing.id}>
          <h2>{listing.title}</h2>
          <p>{at(diskTexts, index).current.credit}</p>
        </section>
      ))}
      <h2>Diskbox {import.meta.env.VERSION}</h2>
      <p>{text.licence}</p>
      {import.meta.env.PROD && <Notices />}
    </>
  );
}
