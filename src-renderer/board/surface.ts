import type { Layer } from 'konva/lib/Layer';
import { afterPaint } from '../after-paint.ts';
import { look } from '../theme.ts';
import { AriaGrid } from './aria-grid.ts';
import { drawCursor } from './art.ts';
import type { Area } from './geometry.ts';
import { Painter } from './painter.ts';
import { Pen } from './pen.ts';
import type { Pointer, Scene } from './scene.ts';
import { sweepSprites } from './sprites.ts';

/** What the surface shows: a live game or a replay. */
export interface Subject {
  readonly scene: Scene;
  /** While paused, nothing of the board is drawn or described. */
  readonly hidden: boolean;
  /** Whether endless animations may run. */
  readonly lively: boolean;
  /** Whether the picture changes with the clock alone. */
  readonly flowing: boolean;
  readonly cursor: number;
  readonly cursorShown: boolean;
  dropScene(): void;
  /** Brings the game's clock up to the moment of drawing. */
  sync(): void;
  pointer(pointer: Pointer | undefined): void;
}

/** The one board on the page. It draws a frame only when asked, or while something moves. */
class Surface {
  area: Area = { width: 800, height: 600, ratio: 1 };
  subject?: Subject;
  /** Whether the last frame was in the middle of an animation that will end. */
  moving = false;
  private parts?: { layer: Layer; aria: AriaGrid };
  private readonly painter = new Painter();
  private framePending = false;
  private describing = false;

  mount(layer: Layer, gridElement: HTMLElement): void {
    this.parts = { layer, aria: new AriaGrid(gridElement) };
    layer.getNativeCanvasElement().addEventListener('contextrestored', () => this.repaint());
    this.repaint();
  }

  resize(area: Area): void {
    this.area = area;
    this.subject?.dropScene();
    this.repaint();
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.redraw();
  }

  /** Draws the next frame, and then brings the ARIA grid up to date. */
  redraw(): void {
    this.requestFrame();
    if (this.subject?.hidden) this.parts?.aria.clear();
    if (this.describing) return;
    this.describing = true;
    afterPaint(() => {
      this.describing = false;
      this.describe();
    });
  }

  /** Konva calls this, through the layer's one shape. */
  readonly paint = (): void => {
    const { subject } = this;
    const brush = this.parts?.layer.getNativeCanvasElement().getContext('2d');
    if (!subject || !brush) return;
    sweepSprites();
    const pen = new Pen(performance.now());
    if (!subject.hidden) {
      subject.scene.draw(pen);
      if (subject.cursorShown)
        drawCursor(pen, subject.scene.grid.around(subject.scene.grid.centre(subject.cursor)));
    }
    this.painter.paint(brush, pen.marks);
    this.moving = pen.wants === 'motion';
    const idling = pen.wants === 'idle' && subject.lively && !look.reducedMotion;
    if (this.moving || idling || subject.flowing) this.requestFrame();
  };

  private repaint(): void {
    this.painter.forget();
    this.redraw();
  }

  private requestFrame(): void {
    if (this.framePending) return;
    this.framePending = true;
    requestAnimationFrame(() => {
      this.subject?.sync();
      this.framePending = false;
      this.parts?.layer.drawScene();
    });
  }

  private describe(): void {
    const { subject } = this;
    const describe = subject?.scene.describe?.bind(subject.scene);
    if (!subject || !describe || subject.hidden) this.parts?.aria.clear();
    else this.parts?.aria.update(subject.scene.grid, this.area.ratio, describe, subject.cursor);
  }
}

export const surface = new Surface();
