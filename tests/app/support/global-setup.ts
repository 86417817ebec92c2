import { findRuntime } from '../../../src-main/launcher/runtime.ts';
import { provideDisplays } from '../../support/display.ts';

export default function setup() {
  findRuntime();
  provideDisplays();
}
