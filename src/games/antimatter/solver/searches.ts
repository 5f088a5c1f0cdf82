export { deal } from './deal.ts';
export { dealDeduction } from './deduce.ts';
export { hint } from './hint.ts';
