// Makes a lit copy of a wall's line of texels, or of a sprite. It may write up to three texels too many.
//
//   for each texel: copy[texel] = source[texel] * mix(ceiling's light, floor's light, share + texel * shareStep) + haze
import { ARGUMENT } from './arguments.ts';
import { light, lightColours, lightStep, mix, readLightArguments, readMap, spreadLight } from './lighting.ts';
import { advance, argument, colours, end, pick, readAddresses, source, to, VECTOR_BYTES, write } from './texels.ts';
import { type Code, doWhile, i16x8, i32, set, v128, vectorLocal } from './wasm.ts';

const ceilingLight = vectorLocal();

export const copyKernel: Code[] = [
  readAddresses,
  readLightArguments,
  // The low half of `light` is then the floor's, and the high half the ceiling's.
  readMap(0),
  set(light, i16x8.maxS(light, i16x8.splat(argument(ARGUMENT.least)))),
  set(ceilingLight, pick(2, 3, 6, 7)(light, light)),
  set(lightStep, i16x8.q15mulr(i16x8.sub(light, ceilingLight), i16x8.splat(argument(ARGUMENT.shareStep)))),
  set(light, mix(ceilingLight, light, argument(ARGUMENT.share))),
  spreadLight(light),
  doWhile(
    [set(colours, v128.load(source)), lightColours, write(colours), advance(source, VECTOR_BYTES)],
    i32.ltU(to, end),
  ),
];
