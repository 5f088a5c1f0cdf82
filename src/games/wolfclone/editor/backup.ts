import { familySection } from '../../../storage/backup-section.ts';
import { shelf } from './shelf.ts';

export const levelsSection = familySection(shelf);
