import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { reportingMenus } from '../src-core/platform.ts';
import { type MenuActions, type MenuContext, menuTemplate } from './menu-template.ts';

/** Each game has a bar for play and one for a pause. More come only of another language or other keys. */
const MOST_KEPT = 24;

const itemsOf = (template: readonly Item[]): Item[] =>
  template.flatMap((item) => (Array.isArray(item.submenu) ? itemsOf(item.submenu) : item));

const wordsOf = (template: readonly Item[]) =>
  JSON.stringify(template, (key, value: unknown) =>
    key === 'enabled' || key === 'checked' ? undefined : value,
  );

/** The native menu bar. It is replaced only when its words change, and never while it is open. */
export class MenuBar {
  private menu?: Menu;
  /** By their words. They are used again, since Electron 41.1 never frees a bar (electron/electron#50806). */
  private readonly kept = new Map<string, Menu>();
  private wanted?: MenuContext;
  private readonly open = new Set<Menu>();
  private readonly actions: MenuActions;
  private readonly onToggle: (open: boolean) => void;

  constructor(actions: MenuActions, onToggle: (open: boolean) => void) {
    this.actions = actions;
    this.onToggle = onToggle;
  }

  show(context: MenuContext): void {
    this.wanted = context;
    const template = menuTemplate(context, this.actions);
    const before = this.menu;
    const menu = (this.menu = before && this.open.size > 0 ? before : this.barFor(template));
    // A click moves a tick or a dot by itself, even when the page then declines.
    for (const { id, enabled = true, checked, type } of itemsOf(template)) {
      const item = id && menu.getMenuItemById(id);
      if (!item) continue;
      item.enabled = enabled;
      // A radio item takes the dot whatever it is set to.
      if (checked || type === 'checkbox') item.checked = checked === true;
    }
    if (menu !== before) Menu.setApplicationMenu(menu);
  }

  private barFor(template: Item[]): Menu {
    const words = wordsOf(template);
    const bar = this.kept.get(words) ?? this.watch(Menu.buildFromTemplate(template));
    if (this.kept.size > MOST_KEPT) this.kept.clear();
    this.kept.set(words, bar);
    return bar;
  }

  private watch(bar: Menu): Menu {
    const menus =
      reportingMenus(process.platform) === 'root' ? [bar] : bar.items.map(({ submenu }) => submenu);
    for (const submenu of menus) {
      submenu?.on('menu-will-show', () => {
        this.open.add(submenu);
        this.onToggle(true);
      });
      submenu?.on('menu-will-close', () => {
        this.open.delete(submenu);
        if (this.open.size > 0) return;
        this.onToggle(false);
        // The chosen item's click is still to come, and needs its menu.
        setImmediate(() => this.wanted && this.show(this.wanted));
      });
    }
    return bar;
  }
}
