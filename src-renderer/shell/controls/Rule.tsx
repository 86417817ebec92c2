import type { Phrase } from '../../../src-core/text.ts';
import type { Area } from '../../board/geometry.ts';
import { Painter } from '../../board/painter.ts';
import { Pen } from '../../board/pen.ts';
import { useSay } from '../../profile.ts';

interface Props {
  readonly title: Phrase;
  readonly text: Phrase;
  /** Draws the illustration once, with the pen and the sprites that the game itself uses. */
  readonly draw?: (pen: Pen, area: Area) => void;
}

/** One rule in How to play. */
export function Rule({ title, text, draw }: Props) {
  const say = useSay();
  const paint = (canvas: HTMLCanvasElement) => {
    const ratio = devicePixelRatio;
    const size = {
      width: Math.round(canvas.clientWidth * ratio),
      height: Math.round(canvas.clientHeight * ratio),
    };
    const brush = Object.assign(canvas, size).getContext('2d');
    const pen = new Pen(0);
    draw?.(pen, { ...size, ratio });
    if (brush) new Painter().paint(brush, pen.marks);
  };
  // The canvas has no size until its dialog has opened.
  const watch = (canvas: HTMLCanvasElement) => {
    const observer = new ResizeObserver(() => paint(canvas));
    observer.observe(canvas);
    return () => observer.disconnect();
  };
  return (
    <section className={draw ? 'rule' : 'rule wide'}>
      {draw && <canvas ref={watch} aria-hidden />}
      <h3>{say(title)}</h3>
      <p>{say(text)}</p>
    </section>
  );
}
