import { expect, test } from 'vitest';
import { chordName, chordsOf } from '../../src-core/chords.ts';

const press = (code: string, key: string, held = '') => ({
  code,
  key,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  altKey: false,
  shiftKey: held.includes('shift'),
});

test.each([
  ['US', press('KeyZ', 'z', 'ctrl'), {}, ['Ctrl+KeyZ', 'Ctrl+Z']],
  ['German', press('KeyY', 'z', 'ctrl'), {}, ['Ctrl+KeyY', 'Ctrl+Z']],
  [
    'German, with Shift and Command',
    press('KeyY', 'Z', 'meta shift'),
    {},
    ['Ctrl+Shift+KeyY', 'Ctrl+Shift+Z'],
  ],
  ['French', press('KeyQ', 'a', 'ctrl'), {}, ['Ctrl+KeyQ', 'Ctrl+A']],
  ['French digits', press('Digit0', 'à', 'ctrl'), {}, ['Ctrl+Digit0', 'Ctrl+0']],
  ['Bépo, whose é is no W', press('KeyW', 'é', 'ctrl'), {}, ['Ctrl+KeyW']],
  ['Russian', press('KeyZ', 'я', 'ctrl'), {}, ['Ctrl+KeyZ', 'Ctrl+Z']],
  ['Russian signs', press('Comma', 'б', 'ctrl'), {}, ['Ctrl+Comma', 'Ctrl+,']],
  ['an input method', press('KeyY', 'Process', 'ctrl'), { KeyY: 'z' }, ['Ctrl+KeyY', 'Ctrl+Z']],
  ['a sign that takes Shift', press('Equal', '+', 'ctrl shift'), {}, ['Ctrl+Shift+Equal', 'Ctrl++']],
  ['steering, by place', press('KeyW', 'z'), { KeyW: 'z' }, ['KeyW']],
  ['the numpad', press('Numpad4', '4'), {}, ['Numpad4', 'ArrowLeft']],
  ["the numpad's Enter", press('NumpadEnter', 'Enter'), {}, ['NumpadEnter', 'Enter']],
])('chords on %s', (_, event, caps, chords) => expect(chordsOf(event, caps)).toEqual(chords));

test('a key is named by its cap, unless that is no Latin letter or sign', () => {
  const caps = { KeyZ: 'y', KeyW: 'ц', Semicolon: 'ö', Digit1: '&' };
  const names = ['Ctrl+KeyZ', 'Ctrl+Z', 'KeyW', 'Semicolon', 'Digit1', 'Ctrl++'].map((chord) =>
    chordName(chord, caps),
  );
  expect(names).toEqual(['Ctrl+Y', 'Ctrl+Z', 'W', 'Ö', '1', 'Ctrl++']);
});
