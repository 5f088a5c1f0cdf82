import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { licencesText, pageText } from '../text/index.ts';
import { WithDisk } from './with-disk.tsx';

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

export function About(): VNode {
  const text = useText(pageText);
  return (
    <>
      <p>{text.aboutApp}</p>
      <p>{text.unofficial}</p>
      {GAMES.map((listing) => (
        <section key={listing.id}>
          <h2>{listing.title}</h2>
          <WithDisk listing={listing}>{(disk) => <p>{disk.text.current.credit}</p>}</WithDisk>
        </section>
      ))}
      <h2>Diskbox {import.meta.env.VERSION}</h2>
      <p>{text.licence}</p>
      {import.meta.env.PROD && <Notices />}
    </>
  );
}
