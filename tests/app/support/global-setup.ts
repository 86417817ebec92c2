import { findRuntime } from '../../../src-main/launcher/runtime.ts';
import { openDisplay } from '../../support/display.ts';

export default function setup() {
  findRuntime();
  return openDisplay();
}
