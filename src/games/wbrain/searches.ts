export { advise } from './solver/advise.ts';
export { examine } from './solver/examine.ts';
