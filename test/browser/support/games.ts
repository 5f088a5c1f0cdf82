/** For each game: a link, one move, and how to tell from the save that it was made. */
export const GAMES = {
  invaders: {
    link: '#/invaders?seed=abc',
    againstClock: true,
    key: 'ArrowLeft',
    hasMoved: (state) => state.base.x < 120,
  },
  antimatter: {
    link: '#/antimatter?size=8&atoms=4&seed=abc',
    button: 'Top 3',
    hasMoved: (state) => state.fired.length === 1,
  },
  wbrain: {
    link: '#/wbrain?rows=8&cols=8&level=0&seed=abc',
    button: 'Row 2, column 3',
    hasMoved: (state) => state.history.past.length === 1,
  },
  atomino: {
    link: '#/atomino?mode=zen&deal=422211',
    button: 'Row 4, column 4',
    hasMoved: (state) => state.history.present.score === 10,
  },
  wolfclone: {
    link: '#/wolfclone?level=1',
    againstClock: true,
    key: 'ArrowLeft',
    hasMoved: (state) => state.world.player.angle !== 0,
  },
};

export const GAME_IDS = Object.keys(GAMES);
