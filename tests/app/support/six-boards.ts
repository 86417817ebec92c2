// Runs in the page: six boards at half size in one Konva group, each a flat shade of red that overflows its box.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Group } from 'react-konva/lib/ReactKonvaCore';
import { Board } from '../../../src-renderer/board/Board.tsx';
import { BoardLayer, BoardStage } from '../../../src-renderer/board/BoardStage.tsx';

export const drawn: number[] = [];
const reds = [10, 20, 30, 40, 50, 60];
const redraws = [];
const drawings = reds.map((_, index) => ({
  watch: (redraw) => ((redraws[index] = redraw), () => {}),
  draw(pen) {
    drawn.push(index);
    pen.shape({ x: 0, y: 0, width: 999, height: 999 }, `${reds[index]}`, (brush) => {
      brush.fillStyle = `rgb(${reds[index]} 0 0)`;
      brush.fillRect(0, 0, 999, 999);
    });
  },
}));

const frame = document.body.appendChild(document.createElement('div'));
Object.assign(frame.style, { position: 'fixed', top: 0, width: '400px', height: '200px' });
const root = createRoot(frame);

export function show(y: number) {
  const boards = drawings.map((drawing, key) =>
    createElement(Board, { key, drawing, x: 120 * key, width: 100, height: 100 }),
  );
  const group = createElement(Group, { y, scaleX: 0.5, scaleY: 0.5 }, boards);
  root.render(createElement(BoardStage, null, (() => createElement(BoardLayer, null, group)) as never));
}

export function recolour(index: number, red: number) {
  drawn.length = 0;
  reds[index] = red;
  redraws[index]();
}

export const coloursAt = (points: number[][]) =>
  points.map(([x, y]) => frame.querySelector('canvas')?.getContext('2d').getImageData(x, y, 1, 1).data[0]);
