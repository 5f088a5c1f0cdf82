import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { startSpeaker } from '../../audio/speaker.ts';
import { DataSection } from '../data/data-section.tsx';
import { SettingsForm } from './settings-form.tsx';

export function Settings(): VNode {
  useEffect(startSpeaker, []);
  return (
    <>
      <SettingsForm />
      <DataSection />
    </>
  );
}
