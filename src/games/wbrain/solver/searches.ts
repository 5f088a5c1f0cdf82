export { advise } from './advise.ts';
export { examine } from './examine.ts';
