import type { Desk } from '../desk.ts';
import type { Camera } from '../map/camera.ts';

export interface SheetProps {
  desk: Desk;
  camera: Camera;
  close(): void;
}
