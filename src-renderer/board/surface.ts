import type { Layer } from 'konva/lib/Layer';
import type { Shape } from 'konva/lib/Shape';
import type { Drawing } from './drawing.ts';
import { Painter } from './painter.ts';
import { Pen } from './pen.ts';
import { sweepSprites } from './sprites.ts';

const mounted = new Set<Surface>();
/** The surfaces that the next frame will paint. While there are none, no frame is asked for. */
let due = new Set<Surface>();

function paintFrame(): void {
  const surfaces = due;
  due = new Set();
  sweepSprites();
  for (const surface of surfaces) surface.paint();
}

/** The pixels of one board: its own part of its layer's canvas, wherever Konva has placed it. */
export class Surface {
  private readonly painter = new Painter();
  private placed = '';
  private painting = false;
  private readonly shape: Shape;
  private readonly layer: Layer;
  private readonly drawing: Drawing;

  constructor(shape: Shape, layer: Layer, drawing: Drawing) {
    this.shape = shape;
    this.layer = layer;
    this.drawing = drawing;
  }

  /** Returns what unmounts it. */
  mount(): () => void {
    const canvas = this.layer.getNativeCanvasElement();
    const repaint = () => this.repaintLayer();
    const unwatch = this.drawing.watch?.(() => this.redraw());
    canvas.addEventListener('contextrestored', repaint);
    mounted.add(this);
    this.redraw();
    return () => {
      canvas.removeEventListener('contextrestored', repaint);
      unwatch?.();
      mounted.delete(this);
      due.delete(this);
      repaint();
    };
  }

  redraw(): void {
    // What changes while the picture is being drawn is in that picture already.
    if (this.painting) return;
    if (due.size === 0) requestAnimationFrame(paintFrame);
    due.add(this);
  }

  paint(): void {
    const { shape, drawing } = this;
    if (!mounted.has(this)) return;
    const placed = this.placement();
    if (this.placed && this.placed !== placed) return this.repaintLayer();
    this.placed = placed;
    const brush = this.layer.getNativeCanvasElement().getContext('2d');
    const size = { width: shape.width(), height: shape.height() };
    if (!brush || !shape.isVisible()) return;
    const pen = new Pen(performance.now());
    this.painting = true;
    try {
      drawing.draw(pen, { ...size, ratio: devicePixelRatio });
    } finally {
      this.painting = false;
    }
    const [a, b, c, d, e, f] = shape.getAbsoluteTransform().getMatrix();
    brush.save();
    brush.setTransform(a, b, c, d, e, f);
    this.painter.paint(brush, pen.stamps, { x: 0, y: 0, ...drawing.scroll, ...size });
    brush.restore();
    if (pen.wants === 'motion') this.redraw();
  }

  private placement(): string {
    const { shape } = this;
    const { width, height } = this.layer.getNativeCanvasElement();
    const matrix = shape.getAbsoluteTransform().getMatrix();
    return [width, height, shape.width(), shape.height(), shape.isVisible(), ...matrix].join();
  }

  /** A board that moves or goes leaves its pixels behind, so the whole layer starts afresh. */
  private repaintLayer(): void {
    const canvas = this.layer.getNativeCanvasElement();
    const brush = canvas.getContext('2d');
    brush?.save();
    brush?.resetTransform();
    brush?.clearRect(0, 0, canvas.width, canvas.height);
    brush?.restore();
    for (const surface of mounted) {
      if (surface.layer !== this.layer) continue;
      surface.placed = '';
      surface.painter.forget();
      surface.paint();
    }
  }
}
