import type { Phrase } from '../../src-core/text.ts';
import { look } from '../theme.ts';

export const FLIGHT_MS = 560;

const middleOf = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Flies a copy of a fact's picture from a cell of the board to the panel. The canvas ends at the panel, so this is done
 * in the page, where the ARIA grid tells where the cell lies.
 */
export function flyToFact(label: Phrase, cell: number): void {
  const picture = document.querySelector(`.panel [data-fact="${label.en}"] .emoji`);
  const source = document.querySelector(`#cell-${cell}`)?.getBoundingClientRect();
  if (look.reducedMotion || !picture || !source) return;
  const target = picture.getBoundingClientRect();
  const [from, to] = [middleOf(source), middleOf(target)];
  const flier = document.body.appendChild(document.createElement('div'));
  flier.className = 'flight';
  flier.style.width = flier.style.height = `${source.width}px`;
  flier.append(picture.cloneNode(true));
  const at = (x: number, y: number, scale: number) =>
    `translate(${x - source.width / 2}px, ${y - source.width / 2}px) scale(${scale})`;
  const frames = [
    { transform: at(from.x, from.y, 0.7), easing: 'ease-out' },
    {
      transform: at(from.x - source.width / 4, from.y + source.width / 5, 0.95),
      offset: 0.25,
      easing: 'ease-in',
    },
    { transform: at(to.x, to.y, target.width / source.width) },
  ];
  flier.animate(frames, FLIGHT_MS).addEventListener('finish', () => {
    flier.remove();
    picture.animate({ scale: [1.3, 1] }, 200);
  });
}
