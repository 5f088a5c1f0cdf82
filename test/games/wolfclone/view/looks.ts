export const LOOK = {
  room: { x: 0, y: 0, width: 320, height: 180 },
  corner: { x: 260, y: 0, width: 60, height: 60 },
  map: 'hidden',
  mapZoom: 14,
  picture: 'sharp',
  viewWidth: 'large',
  focalLength: 'large',
  floor: true,
  depthCueing: true,
  brightness: 1,
  headBob: true,
  kids: false,
};
