import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { startAudio } from '../../audio/mixer.ts';
import { DataSection } from '../data/data-section.tsx';
import { SettingsForm } from './settings-form.tsx';

export function Settings(): VNode {
  useEffect(startAudio, []);
  return (
    <>
      <SettingsForm />
      <DataSection />
    </>
  );
}
