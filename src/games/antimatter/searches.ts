export { deal } from './solver/deal.ts';
export { hint } from './solver/hint.ts';
