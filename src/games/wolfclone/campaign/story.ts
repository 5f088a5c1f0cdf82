import type { Words } from '../level/format.ts';

export const STORY: { beginning: Words; briefings: Words[]; ending: Words } = {
  beginning: {
    en: 'Midnight in the works. The machines have stopped taking orders, and you are the night shift.',
    de: 'Mitternacht im Werk. Die Maschinen hören auf keinen Befehl mehr, und du hast Nachtschicht.',
  },
  briefings: [{ en: 'The way in leads through the store.', de: 'Der Weg hinein führt durch das Lager.' }],
  ending: {
    en: 'The works fall quiet, and outside the sun comes up.',
    de: 'Im Werk wird es still, und draußen geht die Sonne auf.',
  },
};
