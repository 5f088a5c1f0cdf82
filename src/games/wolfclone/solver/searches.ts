// What the editor asks of the generator. A run's floors are made in the game's own worker.
export { generateFloor } from '../generator/generate.ts';
export { stampsIn } from '../generator/stamps.ts';
