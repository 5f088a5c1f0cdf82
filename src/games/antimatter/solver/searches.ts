export { deal } from './deal.ts';
export { hint } from './hint.ts';
export { dealDeduction } from './deduce.ts';
