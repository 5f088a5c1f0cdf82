import type { VNode } from 'preact';
import { GAMES } from '../../games/index.ts';
import { currentLanguage, useText } from '../../ui/text.ts';
import { pageText } from './text.ts';
import { WithDisk } from './with-disk.tsx';

export function About(): VNode {
  const text = useText(pageText);
  return (
    <>
      <p>{text.aboutApp}</p>
      <p>{text.unofficial}</p>
      {GAMES.map((listing) => (
        <section key={listing.id}>
          <h2>{listing.title}</h2>
          <WithDisk listing={listing}>{(disk) => <p>{disk.text[currentLanguage()].credit}</p>}</WithDisk>
        </section>
      ))}
      <h2>Diskbox {import.meta.env.VERSION}</h2>
      <p>{text.licence}</p>
    </>
  );
}
